export { SlotScreen as default } from "@/components/minigames/slot/slot-screen.tsx";
