import type { Config, PlayerState } from "../../kernel/definition.ts";
import { isRefusal, type Refusal } from "../../kernel/refusal.ts";
import { MINUTE_MS, SECOND_MS } from "../../kernel/time.ts";
import { deckHand, handPower } from "../../systems/battle/hands.ts";
import { seasonRatingOf } from "../../systems/rating/rating.ts";
import type { Clock } from "../../systems/wallet/daily.ts";
import type { Contender, MatchKind } from "./match.ts";

/** A player who has not polled for this long is away, and is paired with nobody. */
export const PRESENCE_MS = 10_000;

/** A player's wish for a battle. Two offers in one room become a match. */
export interface LiveOffer {
  kind: MatchKind;
  /** Whoever sent the invitation, or will start the rematch. Nobody hosts in the queue. */
  hosts: boolean;
  contender: Contender;
  madeAt: number;
  seenAt: number;
}

export function isOfferOpen({ features, liveBattles }: Config, kind: MatchKind): boolean {
  return features.battlesOpen && liveBattles.open && (kind !== "rematch" || features.rematches);
}

export function contenderOf(player: PlayerState, clock: Clock): Contender | Refusal {
  const hand = deckHand(player, clock.config);
  if (isRefusal(hand)) return hand;
  const standing = seasonRatingOf(player, clock);
  return { hand, strength: standing ? { rating: standing.rating, deviation: standing.deviation } : null };
}

export function isPresent({ seenAt }: LiveOffer, now: number): boolean {
  return now - seenAt < PRESENCE_MS;
}

/** An invitation outlasts an absence, because sending its link takes a phone to another app. */
export function hasLapsed(offer: LiveOffer, { config, now }: Clock): boolean {
  if (offer.kind !== "invitation") return !isPresent(offer, now);
  return now - offer.madeAt >= config.liveBattles.liveInvitationMinutes * MINUTE_MS;
}

/** The windows are those of the player who has waited less, so nobody meets a rival outside their own. */
function areEven(one: LiveOffer, other: LiveOffer, { config, now }: Clock): boolean {
  const waitedMs = Math.max(now - Math.max(one.madeAt, other.madeAt), 0);
  const widths = 1 + Math.floor(waitedMs / (config.liveBattles.liveWidenSeconds * SECOND_MS));
  const { ratingWindow, powerWindowPercent, startingRating } = config.ranked;
  const rating = ({ contender }: LiveOffer): number => contender.strength?.rating ?? startingRating;
  const powers = [handPower(one.contender.hand), handPower(other.contender.hand)] as const;
  return (
    Math.abs(rating(one) - rating(other)) <= ratingWindow * widths &&
    Math.abs(powers[0] - powers[1]) * 100 <= Math.min(...powers) * powerWindowPercent * widths
  );
}

/** The first of the room's other offers that `own` can meet now. */
export function findPartner<O extends LiveOffer>(own: LiveOffer, others: readonly O[], clock: Clock): O | undefined {
  return others.find(
    (other) =>
      isPresent(other, clock.now) &&
      !hasLapsed(other, clock) &&
      (own.kind === "queue" ? areEven(own, other, clock) : own.hosts !== other.hosts),
  );
}
