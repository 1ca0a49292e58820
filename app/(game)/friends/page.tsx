export { FriendsScreen as default } from "@/components/friends/friends-screen.tsx";
