export { PracticeScreen as default } from "@/components/practice/practice-screen.tsx";
