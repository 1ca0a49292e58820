export { DrillScreen as default } from "@/components/modes/coach/drill-screen.tsx";
