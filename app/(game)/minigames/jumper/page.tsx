export { JumperScreen as default } from "@/components/minigames/jumper/jumper-screen.tsx";
