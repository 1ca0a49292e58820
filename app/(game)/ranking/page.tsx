export { RankingScreen as default } from "@/components/ranked/ranking-screen.tsx";
