export { RaidScreen as default } from "@/components/modes/raid/raid-screen.tsx";
