"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { configQuery } from "@/lib/client/config.ts";
import { useKeptSeries } from "@/lib/client/duo-series.ts";
import { useHydrated } from "@/lib/client/language.ts";
import { Loading } from "../../ui/notice.tsx";
import { DuoBattle } from "./duo-battle.tsx";
import { DuoSetup } from "./duo-setup.tsx";

/** Not `WithGame`: it needs only the config, which always arrives, so an account without a network plays too. */
export function DuoScreen(): ReactNode {
  const { data: config } = useQuery(configQuery);
  const { series, ...kept } = useKeptSeries();
  if (!useHydrated() || !config) return <Loading />;
  if (!series) return <DuoSetup config={config} onBegin={kept.keep} />;
  return <DuoBattle key={series.round} config={config} series={series} {...kept} />;
}
