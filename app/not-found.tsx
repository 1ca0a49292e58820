export { NotFoundScreen as default } from "@/components/frame/fault-screens.tsx";
