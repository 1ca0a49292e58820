export { ShopScreen as default } from "@/components/shop/shop-screen.tsx";
