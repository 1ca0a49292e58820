// What the service worker shows for an unknown address offline. The real 404 is an error, which a proxy may replace.
export { NotFoundScreen as default } from "@/components/shell/fault-screens.tsx";
