"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { listenForBack } from "@/lib/client/back.ts";
import { useLocale } from "@/lib/client/language.ts";
import { queryClient } from "@/lib/client/query-client.ts";

const SETTLE_MS = 1_500;

/** Arrives a tick after the first screen has all that it needs. Development and plain HTTP have no service worker. */
function useOfflineKeeper(): ComponentType | undefined {
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  useEffect(() => {
    if (loaded || process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    let usable = false;
    const timer = setInterval(() => {
      // If the connection drops just now, the next tick tries again.
      if (usable) import("../offline/offline-keeper.tsx").then(setLoaded, () => {});
      else usable = document.readyState === "complete" && !queryClient.isFetching();
    }, SETTLE_MS);
    return () => clearInterval(timer);
  }, [loaded]);
  return loaded?.default;
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const locale = useLocale();
  const OfflineKeeper = useOfflineKeeper();
  useLayoutEffect(listenForBack, []);
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  return (
    <QueryClientProvider client={queryClient}>
      {OfflineKeeper && <OfflineKeeper />}
      {children}
    </QueryClientProvider>
  );
}
