export { StoryScreen as default } from "@/components/modes/story/story-screen.tsx";
