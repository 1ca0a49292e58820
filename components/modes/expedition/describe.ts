import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import { MILLION } from "@/lib/game/kernel/schema.ts";
import type { Find } from "@/lib/game/modes/expedition/state.ts";
import { expeditionMessages as m } from "@/lib/i18n/expedition/messages.ts";
import { formatChance } from "@/lib/i18n/format.ts";
import { gearName } from "../../gear/describe.ts";

export function describeFind(config: Config, { gearId, ppm }: Find, t: Translate, locale: Locale): string {
  return t(m.find, { gear: gearName(config, gearId, t), chance: formatChance(ppm / MILLION, locale) });
}
