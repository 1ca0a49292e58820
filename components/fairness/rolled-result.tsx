import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { LoggedChance } from "@/lib/game/publishing/odds/records.ts";
import { chanceNames } from "../odds/chance-names.ts";

interface RolledResultProps {
  config: Config;
  roll: Pick<LoggedChance, "chanceId" | "tier" | "result">;
}

export function RolledResult({ config, roll: { chanceId, tier, result } }: RolledResultProps): ReactNode {
  const names = chanceNames(config, chanceId, useTranslate());
  return (
    <>
      {names.result(result)} <span className="text-xs whitespace-nowrap text-mute">[{names.tier(tier)}]</span>
    </>
  );
}
