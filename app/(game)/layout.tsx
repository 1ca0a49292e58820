export { GameFrame as default } from "@/components/frame/game-frame.tsx";
