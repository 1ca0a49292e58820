export { LiveScreen as default } from "@/components/live/live-screen.tsx";
