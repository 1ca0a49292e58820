export { HeistScreen as default } from "@/components/minigames/heist/heist-screen.tsx";
