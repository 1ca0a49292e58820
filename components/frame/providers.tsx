"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useLocale } from "@/lib/client/language.ts";
import { queryClient } from "@/lib/client/query-client.ts";

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const locale = useLocale();
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  return <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>;
}
