export { SlotScreen as default } from "@/components/modes/minigames/slot/slot-screen.tsx";
