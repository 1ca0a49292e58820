import { QueryClient } from "@tanstack/react-query";

// A guest's game needs no network, so nothing may pause just because the browser thinks it is offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: false, refetchOnReconnect: true },
    mutations: { networkMode: "always" },
  },
});
