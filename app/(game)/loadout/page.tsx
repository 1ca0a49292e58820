export { LoadoutScreen as default } from "@/components/loadout/loadout-screen.tsx";
