export { RelicRunScreen as default } from "@/components/relic-run/relic-run-screen.tsx";
