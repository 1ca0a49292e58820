import { useMemo } from "react";
import type { ConfirmedGains } from "../../contract/config.ts";
import type { Config } from "../../game/kernel/definition.ts";
import { figuresOf, type GainFigures, needsConfirming } from "../../game/publishing/gains.ts";
import { useAdminQuery } from "./queries.ts";

export interface GainsReview {
  figures: GainFigures;
  confirmed: ConfirmedGains;
  pastLimit: boolean;
}

/** Nothing until the confirmed figures have loaded. */
export function useGainsReview(config: Config): GainsReview | undefined {
  const confirmed = useAdminQuery("GET /admin/gains").data;
  const figures = useMemo(() => figuresOf(config), [config]);
  return confirmed && { figures, confirmed, pastLimit: needsConfirming(figures, confirmed) };
}
