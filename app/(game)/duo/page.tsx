export { DuoScreen as default } from "@/components/modes/duo/duo-screen.tsx";
