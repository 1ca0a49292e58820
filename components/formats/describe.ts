// Formats and traits in words. Staff compose them, so every number comes from the config or from the dealt card.
import type { Translate } from "@/lib/client/language.ts";
import type { AbilityType } from "@/lib/game/engine/card.ts";
import type { CardTrait, SpecialRuleName, TraitEffect } from "@/lib/game/engine/ruleset.ts";
import type { Format, Trait } from "@/lib/game/systems/formats/config.ts";
import { abilityNames } from "@/lib/i18n/cards/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { effectWording, formatWording as m } from "@/lib/i18n/formats/wording.ts";

export function isAbilityEffect(effect: TraitEffect): effect is TraitEffect & AbilityType {
  return effect in abilityNames;
}

export function isRuleEffect(effect: TraitEffect): effect is SpecialRuleName {
  return effect in specialRuleNames;
}

/** Such as "+2 in a corner". */
export function describeEffect({ effect, amount }: CardTrait[number], t: Translate): string {
  if (isAbilityEffect(effect)) return t(m.gains, { name: t(abilityNames[effect]) });
  if (isRuleEffect(effect)) return t(m.playsWith, { name: t(specialRuleNames[effect]) });
  return t(effectWording[effect], { amount });
}

/** What it does, without its name: "Pierce, +1 on the two strongest sides". */
export function describeTrait({ effects }: Pick<Trait, "effects">, t: Translate): string {
  return effects
    .map(({ holder, ...each }) =>
      holder === "all" ? describeEffect(each, t) : t(m[holder], { effect: describeEffect(each, t) }),
    )
    .join(", ");
}

function describeCap({ costCap: cap, noTraitAllowance }: Format, t: Translate): string {
  if (cap === null) return t(m.anyCards);
  return noTraitAllowance > 0 ? t(m.twoCaps, { cap, most: cap + noTraitAllowance }) : t(m.cap, { cap });
}

/** Its rules, without its name: "Cost up to 40 · no growth · traits · no draws". Some boards are not `scored`. */
export function describeFormat(format: Format, t: Translate, scored = true): string {
  return [
    describeCap(format, t),
    ...format.special.map((rule) => t(specialRuleNames[rule])),
    format.tiles > 0 && t(m.tiles, { count: format.tiles }),
    format.traitIds.length > 0 && t(m.traits),
    t(format.growthCounts ? m.growth : m.printed),
    scored && t(format.tieBreak === "draw" ? m.draws : m.noDraws),
  ]
    .filter(Boolean)
    .join(" · ");
}
