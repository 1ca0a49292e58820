export { BackupScreen as default } from "@/components/backup/backup-screen.tsx";
