export { PuzzleScreen as default } from "@/components/modes/puzzle/puzzle-screen.tsx";
