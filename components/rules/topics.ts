import type { Translate } from "@/lib/client/language.ts";
import { ABILITIES, type AbilityType, type Element, type Stats } from "@/lib/game/engine/card.ts";
import type { Position } from "@/lib/game/engine/position.ts";
import { CLASSIC, type Ruleset, SPECIAL_RULES, type TraitEffect } from "@/lib/game/engine/ruleset.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import type { Trait } from "@/lib/game/systems/formats/config.ts";
import { withTrait } from "@/lib/game/systems/formats/deal.ts";
import { lessonMessages, tieBreakMessages } from "@/lib/i18n/battle/explanations.ts";
import { rulesMessages } from "@/lib/i18n/battle/messages.ts";
import { abilityEffects, abilityNames, factionNames } from "@/lib/i18n/cards/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { rulesPageMessages as m } from "@/lib/i18n/formats/rules-page.ts";
import { specialRuleLines, tieBreakLines } from "@/lib/i18n/formats/wording.ts";
import { describeTrait } from "../formats/describe.ts";
import { STAGINGS, type Staging } from "./setups.ts";

export interface RuleExample {
  start: Position<Fighter>;
  /** The square on which the first card in hand shows the rule. */
  cell: number;
  /** The same cards without the rule. Flips and combos cannot be left out. */
  without?: Position<Fighter>;
}

export interface RuleTopic {
  id: string;
  group: "basics" | "abilities" | "special" | "traits";
  name: string;
  line: string;
  sign?: { faction: Element } | { effect: AbilityType | TraitEffect };
  /** A trait has one for each of its effects. */
  examples: RuleExample[];
}

interface Twist {
  /** Whose picture the card that has the rule wears. */
  model?: Card | undefined;
  give?(card: Fighter): Fighter;
  amount?: number;
  rules?: Partial<Ruleset>;
}

function stage(
  config: Config,
  staging: Staging,
  { model, give = (card) => card, amount = 1, rules }: Twist,
): RuleExample {
  const starring = model ?? at(config.cards, 0);
  // Pictures far apart in the catalogue are of different factions.
  const extras = config.cards.filter(({ ability, id }, index) => !ability && id !== starring.id && index % 11 === 2);
  let used = 0;
  const fighter = ({ id, rarity, element }: Card, stats: Stats): Fighter => ({
    cardId: id,
    rarity,
    element,
    stats,
    printed: stats,
  });
  const { cell, ...cards } = staging({
    plain: (stats) => fighter(extras[++used % extras.length] ?? starring, stats),
    star: (stats) => give(fighter(starring, stats)),
    amount,
  });
  return { start: { ...cards, turn: 0, ...(rules && { ruleset: { ...CLASSIC, ...rules } }) }, cell };
}

function compare(config: Config, staging: Staging, twist: Twist): RuleExample {
  const without = stage(config, staging, { model: twist.model, amount: twist.amount }).start;
  return { ...stage(config, staging, twist), without };
}

export function traitExamples(config: Config, { element, effects }: Pick<Trait, "element" | "effects">): RuleExample[] {
  const model = config.cards.findLast((card) => card.element === element && !card.ability);
  return effects.map(({ effect, amount }) => {
    const give = (card: Fighter): Fighter => withTrait({ ...card, element }, card.stats, [{ effect, amount }]);
    return compare(config, STAGINGS[effect], { model, amount, give, rules: {} });
  });
}

function abilityTopic(config: Config, type: AbilityType, t: Translate): RuleTopic {
  const model = config.cards.find(({ ability }) => ability?.type === type);
  const ability = model?.ability ?? { type, value: 1 };
  const twist = { model, amount: ability.value, give: (card: Fighter) => ({ ...card, ability }) };
  return {
    id: type,
    group: "abilities",
    name: t(abilityNames[type]),
    line: t(abilityEffects[type], { value: ability.value }),
    sign: { effect: type },
    examples: [compare(config, STAGINGS[type], twist)],
  };
}

/** Every rule that plays out on the board, with the traits that some format uses. */
export function ruleTopics(config: Config, t: Translate): RuleTopic[] {
  const { element } = at(config.cards, 0);
  const tiles: Ruleset["tiles"] = [
    { cell: 3, element },
    { cell: 1, element: element === "fire" ? "water" : "fire" },
  ];
  const special = (id: keyof typeof STAGINGS, name: string, line: string, rules: Partial<Ruleset>): RuleTopic => ({
    id,
    group: "special",
    name,
    line,
    examples: [compare(config, STAGINGS[id], { rules })],
  });
  const isUsed = ({ id, retired }: Trait): boolean =>
    !retired && config.formats.some((format) => !format.retired && format.traitIds.includes(id));
  return [
    ...(["flip", "combo"] as const).map(
      (id): RuleTopic => ({
        id,
        group: "basics",
        name: t(m[id]),
        line: t(rulesMessages[id]),
        examples: [stage(config, STAGINGS[id], {})],
      }),
    ),
    ...ABILITIES.map((type) => abilityTopic(config, type, t)),
    ...SPECIAL_RULES.map((id) => ({
      ...special(id, t(specialRuleNames[id]), t(specialRuleLines[id]), { special: [id] }),
      sign: { effect: id },
    })),
    special("tiles", t(lessonMessages.tiles), t(lessonMessages.tilesLine), { tiles }),
    ...(["edges", "hand"] as const).map((id) =>
      special(id, `${t(tieBreakMessages.name)}: ${t(m[id])}`, t(tieBreakLines[id]), { tieBreak: id }),
    ),
    ...config.traits.filter(isUsed).map(
      (trait): RuleTopic => ({
        id: `trait-${trait.id}`,
        group: "traits",
        name: `${t(factionNames[trait.element])}: ${t(trait.name)}`,
        line: describeTrait(trait, t),
        sign: { faction: trait.element },
        examples: traitExamples(config, trait),
      }),
    ),
  ];
}
