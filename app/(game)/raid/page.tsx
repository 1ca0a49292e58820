export { RaidScreen as default } from "@/components/raid/raid-screen.tsx";
