export { JumperScreen as default } from "@/components/modes/minigames/jumper/jumper-screen.tsx";
