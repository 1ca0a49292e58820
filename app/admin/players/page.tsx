export { PlayersScreen as default } from "@/components/admin/players/players-screen.tsx";
