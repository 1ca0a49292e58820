export { SorceryScreen as default } from "@/components/modes/minigames/sorcery/sorcery-screen.tsx";
