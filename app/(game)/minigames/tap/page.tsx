export { TapScreen as default } from "@/components/modes/minigames/tap/tap-screen.tsx";
