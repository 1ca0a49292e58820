export { StoryScreen as default } from "@/components/story/story-screen.tsx";
