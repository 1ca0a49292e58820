export { RankingScreen as default } from "@/components/modes/ranked/ranking-screen.tsx";
