export { MailScreen as default } from "@/components/admin/mail/mail-screen.tsx";
