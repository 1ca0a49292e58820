export { DashboardScreen as default } from "@/components/admin/dashboard/dashboard-screen.tsx";
