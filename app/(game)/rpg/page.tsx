export { RpgScreen as default } from "@/components/rpg/rpg-screen.tsx";
