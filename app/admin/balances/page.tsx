export { BalancesScreen as default } from "@/components/admin/reconciliation/balances-screen.tsx";
