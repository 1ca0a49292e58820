export { FlipScreen as default } from "@/components/minigames/flip/flip-screen.tsx";
