import type { Config, PlayerState } from "../../kernel/definition.ts";
import { isRefusal, type Refusal } from "../../kernel/refusal.ts";
import { MINUTE_MS, SECOND_MS } from "../../kernel/time.ts";
import { formatHand, handPower } from "../../systems/battle/hands.ts";
import { tallyDeck } from "../../systems/formats/costs.ts";
import { printedHand } from "../../systems/formats/deal.ts";
import { CLASSIC_ID } from "../../systems/formats/ids.ts";
import { CLASSIC_FORMAT, findFormat, offeredFormat } from "../../systems/formats/offer.ts";
import { unlessClassic } from "../../systems/rating/ladders.ts";
import { seasonRatingOf } from "../../systems/rating/rating.ts";
import type { Clock } from "../../systems/wallet/daily.ts";
import type { Contender, Match, MatchKind } from "./match.ts";

/** A player who has not polled for this long is away, and is paired with nobody. */
export const PRESENCE_MS = 10_000;

/** A result that the player has not put away is shown for this long after they first saw it. */
export const RESULT_SHOWN_MS = 10 * MINUTE_MS;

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

/** What the sender of an invitation chooses. */
export type SenderTerms = Pick<Contender, "format" | "dealt" | "admitsGuests">;

/** A player brings no deck to dealt hands, so theirs need not fit. */
export function contenderOn(player: PlayerState, clock: Clock, terms: SenderTerms): Contender | Refusal {
  const { dealt, admitsGuests } = terms;
  const format = offeredFormat(clock, terms.format);
  if (isRefusal(format)) return format;
  const contender = dealt ? dealtContender(format.id) : contenderOf(player, clock, format.id);
  return isRefusal(contender) || !admitsGuests ? contender : { ...contender, admitsGuests };
}

function dealtContender(formatId = CLASSIC_ID): Contender {
  return { hand: [], strength: null, dealt: true, ...unlessClassic(formatId) };
}

/** Cards that this config does not have are left out, and the deck then gives way to a copy of the sender's. */
export function guestContender(config: Config, { format, dealt }: SenderTerms, deck: number[]): Contender {
  return { hand: printedHand(config, CLASSIC_FORMAT, deck), strength: null, format, dealt, guest: true };
}

/** Dealt hands are dealt anew. Otherwise it repeats the hand and the rules, so it outlasts their week and a repricing. */
export function repeatedContender({ dealt, replay: { hands, ruleset } }: Match): Contender {
  const format = ruleset?.formatId;
  return { hand: hands[0], strength: null, format, ...(dealt ? { dealt } : { ruleset }) };
}

/** In Classic, an account that brought its own deck brings the one that it has now. */
export function rematchContender(player: PlayerState, clock: Clock, match: Match): Contender | Refusal {
  return match.dealt || match.replay.ruleset ? repeatedContender(match) : contenderOf(player, clock);
}

/** What a waiting player brings at this moment, or why they can wait no longer. A guest has no `player`. */
export function currentContender(
  player: PlayerState | undefined,
  clock: Clock,
  { kind, contender }: LiveOffer,
): Contender | Refusal {
  if (kind === "rematch" && (contender.ruleset || contender.dealt || !player)) return contender;
  if (player) return contenderOn(player, clock, contender);
  const format = offeredFormat(clock, contender.format);
  return isRefusal(format) ? format : contender;
}

/** Costs may have changed since the other player's last poll. */
function stillFits({ contender }: LiveOffer, { config }: Clock): boolean {
  const { hand, format: formatId, ruleset, dealt, guest } = contender;
  const format = findFormat(config, formatId);
  return Boolean(
    ruleset ||
      dealt ||
      guest ||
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

export function invitationEndsAt({ madeAt }: Pick<LiveOffer, "madeAt">, { liveBattles }: Config): number {
  return madeAt + liveBattles.liveInvitationMinutes * MINUTE_MS;
}

/** An invitation outlasts an absence, because sending its link takes a phone to another app. */
export function hasLapsed(offer: LiveOffer, { config, now }: Clock): boolean {
  if (offer.kind === "invitation") return now >= invitationEndsAt(offer, config);
  // The rival's result has been put away by then, and a forgotten tab would ask for ever.
  return !isPresent(offer, now) || (offer.kind === "rematch" && now - offer.madeAt >= RESULT_SHOWN_MS);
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
