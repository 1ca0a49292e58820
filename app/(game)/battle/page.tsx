export { BattleScreen as default } from "@/components/battle/battle-screen.tsx";
