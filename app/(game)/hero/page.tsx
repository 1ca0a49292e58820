export { HeroScreen as default } from "@/components/hero/hero-screen.tsx";
