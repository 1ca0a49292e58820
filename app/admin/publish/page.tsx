export { PublishScreen as default } from "@/components/admin/publish/publish-screen.tsx";
