export { RulesScreen as default } from "@/components/rules/rules-screen.tsx";
