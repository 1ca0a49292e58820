export { CoachScreen as default } from "@/components/modes/coach/coach-screen.tsx";
