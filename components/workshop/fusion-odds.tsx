import type { ReactNode } from "react";
import type { Config } from "@/lib/game/config.ts";

export function FusionOdds(_props: { config: Config }): ReactNode {
  return null;
}
