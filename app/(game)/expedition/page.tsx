export { ExpeditionScreen as default } from "@/components/expedition/expedition-screen.tsx";
