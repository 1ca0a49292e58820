// Why a card's numbers are not the printed ones. A battle keeps only the totals, so the parts are worked out again.
import type { Owner } from "@/lib/game/engine/board.ts";
import { editionStats, mapSides, SIDES, type Side, type Stats } from "@/lib/game/engine/card.ts";
import { squareBonus } from "@/lib/game/engine/duel.ts";
import { tileBonus } from "@/lib/game/engine/rules/tiles.ts";
import { traitBonus } from "@/lib/game/engine/rules/traits.ts";
import { CLASSIC } from "@/lib/game/engine/ruleset.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { type Fighter, findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { withTrait } from "@/lib/game/systems/formats/deal.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { bonusesOf, type Holder } from "@/lib/game/systems/growth/bonuses.ts";
import type { changeSources } from "@/lib/i18n/battle/explanations.ts";
import type { Frame } from "./frames.ts";

/** A card that was asked about. One on the board has its square. */
export type Inspected = Fighter & { cell?: number };

/** Whose cards each side was dealt. Nothing for a player whose collection this device does not know. */
export type Holders = Partial<Record<Owner, Holder | "computer">>;

export interface SideChange {
  source: keyof typeof changeSources;
  sides: Stats;
}

export function printedStats(config: Config, fighter: Fighter): Stats {
  return fighter.printed ?? findCard(config, fighter.cardId)?.stats ?? fighter.stats;
}

const less = (stats: Stats, taken: Stats): Stats => mapSides(stats, (value, side) => value - taken[side]);

function changesAtDeal(config: Config, frame: Frame, dealt: Fighter, holder: Holders[Owner]): SideChange[] {
  const printed = printedStats(config, dealt);
  const card = findCard(config, dealt.cardId);
  const grows = findFormat(config, frame.ruleset?.formatId)?.growthCounts ?? true;
  const trait = less(withTrait(dealt, printed, dealt.trait ?? []).stats, dealt.stats);
  const earned = grows && {
    edition: less(editionStats(printed, dealt.rarity), printed),
    ...(card && typeof holder === "object" && bonusesOf(card, holder, config)),
  };
  const changes: SideChange[] = [];
  let rest = less(less(dealt.stats, printed), trait);
  let isCertain = !grows || holder !== undefined;
  for (const [source, sides] of Object.entries(earned) as [SideChange["source"], Stats][]) {
    // The mode may leave a bonus out, or the card may have gained it since the deal.
    if (SIDES.some((side: Side) => sides[side] > Math.max(rest[side], 0))) isCertain = false;
    else {
      changes.push({ source, sides });
      rest = less(rest, sides);
    }
  }
  return [...changes, { source: isCertain ? "mode" : "unknown", sides: rest }, { source: "trait", sides: trait }];
}

/** They add up to the difference between the card's numbers and its printed ones. */
export function changesOf(config: Config, frame: Frame, asked: Inspected, holders: Holders = {}): SideChange[] {
  const { cell } = asked;
  const played = cell === undefined ? undefined : frame.played?.[cell];
  const side = played?.mover ?? (frame.hands[1].includes(asked) ? 1 : 0);
  const changes = changesAtDeal(config, frame, played?.card ?? asked, holders[side]);
  if (played && cell !== undefined) {
    const { ruleset = CLASSIC } = frame;
    const everySide = (amount: number): Stats => mapSides(asked.stats, () => amount);
    const boost = asked.stats[0] - played.card.stats[0] - squareBonus(asked, cell, ruleset);
    changes.push(
      { source: "square", sides: everySide(traitBonus(asked, cell)) },
      { source: "tile", sides: everySide(tileBonus(asked, cell, ruleset.tiles)) },
      { source: "omniboost", sides: everySide(boost) },
    );
  }
  return changes.filter(({ sides }) => sides.some(Boolean));
}
