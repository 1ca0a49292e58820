export { HeistScreen as default } from "@/components/modes/minigames/heist/heist-screen.tsx";
