import type { Config, PlayerState } from "../../kernel/definition.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { bare, formatHand, handPower } from "../../systems/battle/hands.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import type { Format } from "../../systems/formats/config.ts";
import { tallyDeck } from "../../systems/formats/costs.ts";
import { countedIn, withFormat } from "../../systems/formats/deal.ts";
import { CLASSIC_ID } from "../../systems/formats/ids.ts";
import { findFormat } from "../../systems/formats/offer.ts";
import { seasonRatingOf } from "../../systems/rating/rating.ts";
import type { Clock } from "../../systems/wallet/daily.ts";

/** Another player's deck, as it played in their last rated battle of the format. */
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

/** Outside Classic a saved deck is dealt afresh, since costs and traits may have changed. Nothing if it is over the cap. */
export function savedHand(config: Config, format: Format, { hand }: SavedRival): Fighter[] | undefined {
  if (format.id === CLASSIC_ID) return hand;
  if (
    !tallyDeck(
      config,
      format,
      hand.map(({ cardId }) => cardId),
    ).fits
  )
    return undefined;
  const cards = hand.map(({ look, ...fighter }) => ({
    ...countedIn(config, format, bare(config, fighter)),
    ...(look && { look }),
  }));
  return withFormat(config, format, cards);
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
  formatId: string,
): { seasonId: string; ratings: Window; powers: Window } | undefined {
  const seasonRating = seasonRatingOf(state, clock, formatId);
  const format = findFormat(clock.config, formatId);
  const hand = format && formatHand(state, clock.config, format);
  if (!seasonRating || !hand || isRefusal(hand)) return undefined;
  const { ratingWindow, powerWindowPercent } = clock.config.ranked;
  const power = handPower(hand);
  return {
    seasonId: seasonRating.seasonId,
    ratings: around(seasonRating.rating, ratingWindow),
    powers: around(power, Math.floor((power * powerWindowPercent) / 100)),
  };
}
