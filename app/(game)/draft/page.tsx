export { DraftScreen as default } from "@/components/modes/daily-draft/draft-screen.tsx";
