export { TowerScreen as default } from "@/components/modes/tower/tower-screen.tsx";
