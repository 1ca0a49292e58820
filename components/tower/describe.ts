import type { Translate } from "@/lib/client/language.ts";
import type { Element } from "@/lib/game/cards/card.ts";
import type { Twist } from "@/lib/game/tower/config.ts";
import { CEILING, ROUT_SCORE, TWIST_BONUS } from "@/lib/game/tower/twists.ts";
import { abilityNames, factionNames } from "@/lib/i18n/cards.ts";
import { twistEffects } from "@/lib/i18n/twists.ts";

/** `faction` is the floor's. */
export function describeTwist(twist: Twist, faction: Element, t: Translate): string {
  return t(twistEffects[twist], {
    faction: t(factionNames[faction]),
    bonus: TWIST_BONUS,
    ceiling: CEILING,
    score: ROUT_SCORE,
    counter: t(abilityNames.COUNTER),
    immunity: t(abilityNames.IMMUNITY),
  });
}
