export { SorceryScreen as default } from "@/components/minigames/sorcery/sorcery-screen.tsx";
