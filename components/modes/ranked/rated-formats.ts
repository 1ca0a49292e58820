import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { RATED_FORMATS } from "@/lib/game/systems/rating/ladders.ts";

export function ratedFormatsIn(config: Config): Format[] {
  return RATED_FORMATS.flatMap((formatId) => findFormat(config, formatId) ?? []);
}
