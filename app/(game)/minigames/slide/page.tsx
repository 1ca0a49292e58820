export { SlideScreen as default } from "@/components/modes/minigames/slide/slide-screen.tsx";
