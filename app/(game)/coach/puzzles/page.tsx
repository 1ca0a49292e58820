export { ThemedScreen as default } from "@/components/modes/puzzle/themed/themed-screen.tsx";
