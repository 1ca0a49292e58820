import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";

/** An item may be newer than the config that this tab has. */
export function gearName(config: Config, gearId: string, t: Translate): string {
  const item = config.gear.find(({ id }) => id === gearId);
  return item ? t(item.name) : gearId;
}
