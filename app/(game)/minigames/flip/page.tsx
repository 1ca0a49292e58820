export { FlipScreen as default } from "@/components/modes/minigames/flip/flip-screen.tsx";
