export { CollectionScreen as default } from "@/components/collection/collection-screen.tsx";
