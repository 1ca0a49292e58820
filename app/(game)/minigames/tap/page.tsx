export { TapScreen as default } from "@/components/minigames/tap/tap-screen.tsx";
