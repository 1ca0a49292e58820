import { DECK_SIZE, power } from "../../game/engine/card.ts";
import { bestOf, sum } from "../../game/kernel/lists.ts";
import type { Stream } from "../../game/kernel/random.ts";
import { mostToSpend } from "../../game/modes/daily-draft/picks.ts";
import type { DraftTry, OfferedCard } from "../../game/modes/daily-draft/state.ts";
import { costOfPicks } from "../../game/modes/daily-draft/status.ts";

/** It sees what a player sees, and so no later offer. */
export type Drafter = (attempt: DraftTry, dice: Stream) => OfferedCard;

// In points of a card's sides.
const ABILITY_WORTH = 2;
const TRAIT_WORTH = 12;
/** What a later pick gains from each doubling of what it may cost, until the cap hardly binds. */
const DOUBLING_WORTH = 5;
const AMPLE_COST = 11;

function affordable(attempt: DraftTry): OfferedCard[] {
  return (attempt.offer ?? []).filter(({ cost }) => cost <= mostToSpend(attempt));
}

/** Roughly how likely these picks are to end with a trait. */
function traitChance({ terms: { format, traits } }: DraftTry, picks: OfferedCard[]): number {
  const later = DECK_SIZE - picks.length;
  const chances = traits.map(({ element }) => {
    const missing = format.traitFrom - picks.filter((card) => card.element === element).length;
    return missing <= 0 ? 1 : Math.max(later + 1 - missing, 0) / (later + 1);
  });
  return Math.max(0, ...chances);
}

/** The card's own strength, the trait that it brings nearer, and what the rest of the cap will buy. */
function worthOfPick(attempt: DraftTry, card: OfferedCard): number {
  const picks = [...attempt.picks, card];
  const later = DECK_SIZE - picks.length;
  const left = (attempt.terms.format.costCap ?? Infinity) - costOfPicks({ picks });
  return sum([
    power(card.stats) + (card.ability ? ABILITY_WORTH : 0),
    TRAIT_WORTH * traitChance(attempt, picks),
    later && later * DOUBLING_WORTH * Math.log2(Math.min(left / later, AMPLE_COST)),
  ]);
}

export const DRAFTERS = {
  good: (attempt, dice) => dice.pick(bestOf(affordable(attempt), (card) => worthOfPick(attempt, card))),
  random: (attempt, dice) => dice.pick(affordable(attempt)),
} satisfies Record<string, Drafter>;
