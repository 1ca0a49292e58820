export { HubScreen as default } from "@/components/minigames/hub-screen.tsx";
