export { ReviewScreen as default } from "@/components/review/review-screen.tsx";
