export { RushScreen as default } from "@/components/modes/minigames/rush/rush-screen.tsx";
