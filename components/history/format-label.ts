import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";

/** A format that this config lacks, as after a rollback, goes by its id. */
export function formatLabel(config: Pick<Config, "formats">, formatId: string | undefined, t: Translate): string {
  const format = findFormat(config, formatId);
  return format ? t(format.name) : String(formatId);
}
