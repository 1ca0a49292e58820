export { SlideScreen as default } from "@/components/minigames/slide/slide-screen.tsx";
