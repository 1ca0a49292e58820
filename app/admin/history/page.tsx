export { VersionsScreen as default } from "@/components/admin/history/history-screen.tsx";
