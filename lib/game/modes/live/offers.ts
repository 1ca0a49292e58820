import type { Config, PlayerState } from "../../kernel/definition.ts";
import { isRefusal, type Refusal } from "../../kernel/refusal.ts";
import { MINUTE_MS, SECOND_MS } from "../../kernel/time.ts";
import { formatHand, handPower } from "../../systems/battle/hands.ts";
import type { BattleReplay } from "../../systems/battle/state.ts";
import { tallyDeck } from "../../systems/formats/costs.ts";
import { findFormat, offeredFormat } from "../../systems/formats/offer.ts";
import { unlessClassic } from "../../systems/rating/ladders.ts";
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

export function contenderOf(player: PlayerState, clock: Clock, formatId?: string): Contender | Refusal {
  const format = offeredFormat(clock, formatId);
  if (isRefusal(format)) return format;
  const hand = formatHand(player, clock.config, format);
  if (isRefusal(hand)) return hand;
  const seasonRating = seasonRatingOf(player, clock, format.id);
  const strength = seasonRating ? { rating: seasonRating.rating, deviation: seasonRating.deviation } : null;
  return { hand, strength, ...unlessClassic(format.id) };
}

/** Outside Classic a rematch repeats the hands and the rules, so it outlasts their week and a repricing. */
export function rematchContender(
  player: PlayerState,
  clock: Clock,
  { hands, ruleset }: BattleReplay,
): Contender | Refusal {
  return ruleset ? { hand: hands[0], strength: null, format: ruleset.formatId, ruleset } : contenderOf(player, clock);
}

/** What a waiting player brings at this moment, or why they can wait no longer. */
export function currentContender(player: PlayerState, clock: Clock, { contender }: LiveOffer): Contender | Refusal {
  return contender.ruleset ? contender : contenderOf(player, clock, contender.format);
}

/** Costs may have changed since the other player's last poll. */
function stillFits({ contender: { hand, format: formatId, ruleset } }: LiveOffer, { config }: Clock): boolean {
  const format = findFormat(config, formatId);
  return Boolean(
    ruleset ||
      (format &&
        tallyDeck(
          config,
          format,
          hand.map(({ cardId }) => cardId),
        ).fits),
  );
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
      (own.kind === "queue" ? areEven(own, other, clock) : own.hosts !== other.hosts) &&
      stillFits(other, clock),
  );
}
