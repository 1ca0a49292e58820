export { StaffScreen as default } from "@/components/admin/staff/staff-screen.tsx";
