export { DeckScreen as default } from "@/components/deck/deck-screen.tsx";
