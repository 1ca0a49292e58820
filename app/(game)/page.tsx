export { LobbyScreen as default } from "@/components/lobby/lobby-screen.tsx";
