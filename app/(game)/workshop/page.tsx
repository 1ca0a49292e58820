export { WorkshopScreen as default } from "@/components/workshop/workshop-screen.tsx";
