export { OperationsScreen as default } from "@/components/modes/operations/operations-screen.tsx";
