export { RelicRunScreen as default } from "@/components/modes/relic-run/relic-run-screen.tsx";
