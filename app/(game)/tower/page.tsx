export { TowerScreen as default } from "@/components/tower/tower-screen.tsx";
