export { InboxScreen as default } from "@/components/inbox/inbox-screen.tsx";
