export { RushScreen as default } from "@/components/minigames/rush/rush-screen.tsx";
