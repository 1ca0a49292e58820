export { DrawsScreen as default } from "@/components/fairness/draws-screen.tsx";
