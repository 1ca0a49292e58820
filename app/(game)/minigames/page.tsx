export { HubScreen as default } from "@/components/modes/minigames/hub-screen.tsx";
