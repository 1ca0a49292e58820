import type { Translate } from "@/lib/client/language.ts";
import type { Element } from "@/lib/game/engine/card.ts";
import type { FloorRules, Twist } from "@/lib/game/modes/tower/config.ts";
import { abilityNames, factionNames } from "@/lib/i18n/cards/messages.ts";
import { twistEffects } from "@/lib/i18n/tower/twists.ts";

/** `faction` is the floor's. */
export function describeTwist(twist: Twist, rules: FloorRules, faction: Element, t: Translate): string {
  return t(twistEffects[twist], {
    faction: t(factionNames[faction]),
    bonus: rules.twistBonus,
    ceiling: rules.twistCeiling,
    score: rules.routScore,
    counter: t(abilityNames.COUNTER),
    immunity: t(abilityNames.IMMUNITY),
  });
}
