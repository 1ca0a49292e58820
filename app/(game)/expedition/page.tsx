export { ExpeditionScreen as default } from "@/components/modes/expedition/expedition-screen.tsx";
