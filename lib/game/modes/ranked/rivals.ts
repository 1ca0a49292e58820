import type { PlayerState } from "../../kernel/definition.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { deckHand, handPower } from "../../systems/battle/hands.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { seasonRatingOf } from "../../systems/rating/rating.ts";
import type { Clock } from "../../systems/wallet/daily.ts";

/** Another player's deck, as it played in their last rated battle. */
export interface SavedRival {
  nameId: string | null;
  rating: number;
  hand: Fighter[];
}

declare module "../../kernel/command.ts" {
  interface Context {
    /** Other players' decks, for a rule that `meetsRivals`. A guest has none. */
    rivals?: SavedRival[];
  }
}

interface Window {
  from: number;
  to: number;
}

function around(middle: number, reach: number): Window {
  return { from: middle - reach, to: middle + reach };
}

/** The decks that this player may meet. Power counts every bonus. */
export function rivalSearch(
  state: PlayerState,
  clock: Clock,
): { seasonId: string; ratings: Window; powers: Window } | undefined {
  const standing = seasonRatingOf(state, clock);
  const hand = deckHand(state, clock.config);
  if (!standing || isRefusal(hand)) return undefined;
  const { ratingWindow, powerWindowPercent } = clock.config.ranked;
  const power = handPower(hand);
  return {
    seasonId: standing.seasonId,
    ratings: around(standing.rating, ratingWindow),
    powers: around(power, Math.floor((power * powerWindowPercent) / 100)),
  };
}
