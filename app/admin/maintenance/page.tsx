export { MaintenanceScreen as default } from "@/components/admin/maintenance/maintenance-screen.tsx";
