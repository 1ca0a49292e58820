export { NotFoundScreen as default } from "@/components/shell/fault-screens.tsx";
