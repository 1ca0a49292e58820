export { ChallengeScreen as default } from "@/components/challenge/challenge-screen.tsx";
