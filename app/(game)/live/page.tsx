export { LiveScreen as default } from "@/components/modes/live/live-screen.tsx";
