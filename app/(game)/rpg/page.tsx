export { RpgScreen as default } from "@/components/modes/rpg/rpg-screen.tsx";
