export { PracticeScreen as default } from "@/components/modes/practice/practice-screen.tsx";
