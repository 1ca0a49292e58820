import type { Translate } from "@/lib/client/language.ts";
import { SIDES } from "@/lib/game/engine/card.ts";
import { traitBonus } from "@/lib/game/engine/rules/traits.ts";
import type { CardTrait } from "@/lib/game/engine/ruleset.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { sidesRaisedBy } from "@/lib/game/systems/formats/deal.ts";
import { changeSources, explanationMessages as m } from "@/lib/i18n/battle/explanations.ts";
import { factionNames, rarityNames } from "@/lib/i18n/cards/messages.ts";
import { sideNames } from "@/lib/i18n/growth/hero.ts";
import { cardName, describeAbility } from "../cards/describe.ts";
import { describeEffect, isAbilityEffect } from "../formats/describe.ts";
import { changesOf, type Holders, type Inspected, printedStats, type SideChange } from "./changes.ts";
import type { Frame } from "./frames.ts";
import { signed } from "./rival-text.ts";

/** "Tile −1" for every side, and otherwise "Gear +2 top, +1 left". */
function describeChange({ source, sides }: SideChange, t: Translate): string {
  const amounts =
    new Set(sides).size === 1
      ? [signed(sides[0])]
      : SIDES.filter((side) => sides[side]).map((side) => `${signed(sides[side])} ${t(sideNames[side]).toLowerCase()}`);
  return `${t(changeSources[source])} ${amounts.join(", ")}`;
}

/** What its trait does that no changed number shows. */
function hiddenEffects(card: Inspected): CardTrait {
  return (card.trait ?? []).filter(
    (each) =>
      sidesRaisedBy(each.effect, card.stats).length === 0 &&
      (card.cell === undefined || traitBonus({ ...card, trait: [each] }, card.cell) === 0),
  );
}

export interface CardExplanation {
  title: string;
  details: string;
  /** It has no changed number and no trait. */
  isPlain: boolean;
}

/** The answer to a tap on a card. */
export function explainCard(
  config: Config,
  frame: Frame,
  asked: Inspected,
  t: Translate,
  holders?: Holders,
): CardExplanation {
  // A later OMNIBOOST may have raised it since the tap.
  const card = asked.cell === undefined ? asked : { ...asked, ...frame.board[asked.cell] };
  const changes = changesOf(config, frame, card, holders).map((change) => describeChange(change, t));
  const effects = hiddenEffects(card).map(({ effect, amount }) =>
    isAbilityEffect(effect)
      ? describeAbility({ type: effect, value: amount }, t)
      : describeEffect({ effect, amount }, t),
  );
  const faction = findCard(config, card.cardId)?.element;
  const notes = [
    ...changes,
    effects.length > 0 && `${t(changeSources.trait)}: ${effects.join(", ")}`,
    card.ability && describeAbility(card.ability, t),
  ];
  const title = [
    cardName(config, card.cardId, t),
    changes.length > 0 && t(m.printed, { sides: printedStats(config, card).join("/") }),
  ];
  const join = (parts: unknown[]): string => parts.filter(Boolean).join(" · ");
  return {
    title: join(title),
    details: join(notes) || join([t(rarityNames[card.rarity]), faction && t(factionNames[faction])]),
    isPlain: changes.length + effects.length === 0,
  };
}
