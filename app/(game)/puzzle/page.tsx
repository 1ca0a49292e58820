export { PuzzleScreen as default } from "@/components/puzzle/puzzle-screen.tsx";
