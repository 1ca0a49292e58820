import { type Owner, rival } from "../../engine/board.ts";
import { DECK_SIZE } from "../../engine/card.ts";
import { isOver, type Move, outcomeFor, play, pliesOf, positionAfter } from "../../engine/position.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Context } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { hasDuplicates } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { SECOND_MS } from "../../kernel/time.ts";
import type { Battle, BattleReplay, Outcome } from "../../systems/battle/state.ts";
import { findCard } from "../../systems/cards/catalogue.ts";
import type { Format } from "../../systems/formats/config.ts";
import { tallyDeck } from "../../systems/formats/costs.ts";
import { dealRuleset, printedHand } from "../../systems/formats/deal.ts";
import { dealFairHands } from "../../systems/formats/fair-hands.ts";
import { CLASSIC_FORMAT, findFormat } from "../../systems/formats/offer.ts";
import { currentSeason } from "../../systems/rating/seasons.ts";
import type { Strength } from "../../systems/rating/state.ts";
import { beat, hasRunOut, isDeserted, startClock, type TurnClock, welcomeBack } from "./clock.ts";

/** Added to the first turn, in which both players learn of the match and read ten cards. */
const OPENING_MS = 15_000;

/** Only the queue's battles are rated and paid: friends who choose each other could trade wins. */
export const MATCH_KINDS = ["queue", "invitation", "rematch"] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

export const END_REASONS = ["board", "timeout", "resignation", "interruption"] as const;
/** `quitter` is null when the board was filled, or when nothing shows whose fault an interruption was. */
export interface MatchEnding {
  reason: (typeof END_REASONS)[number];
  quitter: Owner | null;
  /** The battle counts for neither player. */
  aborted?: boolean;
}

const INTERRUPTION: MatchEnding = { reason: "interruption", quitter: null, aborted: true };

/** What a player brings. `strength` is null while no season runs, and in an unrated format. */
export interface Contender {
  /** It counts for nothing if the hands are dealt. */
  hand: BattleReplay["hands"][0];
  strength: Strength | null;
  /** None is Classic. */
  format?: string;
  /** Of the battle that a rematch repeats. */
  ruleset?: Ruleset;
  /** The server deals both hands. */
  dealt?: true;
  /** Of the sender of an invitation. */
  admitsGuests?: true;
  guest?: true;
}

/** It keeps the clock, the pay, the season and the strengths that it began with. */
export interface Match extends TurnClock {
  kind: MatchKind;
  replay: BattleReplay;
  pay: Battle["pay"] | null;
  rated: { seasonId: string; strengths: [Strength, Strength] } | null;
  turnMs: number;
  ending: MatchEnding | null;
  dealt?: true;
}

/** Five different cards of this config that the format allows together. */
export function canBring(config: Config, format: Format, cardIds: readonly number[]): boolean {
  const areKnown = cardIds.length === DECK_SIZE && cardIds.every((cardId) => findCard(config, cardId));
  return areKnown && !hasDuplicates(cardIds) && tallyDeck(config, format, cardIds).fits;
}

/** Nothing vouches for a guest's growth, so both decks then play as printed. A guest without one copies the other. */
function handsOf(sides: [Contender, Contender], format: Format, { config, random }: Context): BattleReplay["hands"] {
  const [one, other] = sides;
  if (one.dealt) return dealFairHands(config, format, random("hands"));
  if (one.ruleset || !(one.guest || other.guest)) return [one.hand, other.hand];
  const idsOf = ({ hand }: Contender): number[] => hand.map(({ cardId }) => cardId);
  const handOf = (own: Contender, opposite: Contender): Contender["hand"] =>
    printedHand(config, format, idsOf(own.guest && !canBring(config, format, idsOf(own)) ? opposite : own));
  return [handOf(one, other), handOf(other, one)];
}

/** Unless `first` says who starts, a guest does, so that they play at once. Between accounts a coin decides. */
export function beginMatch(kind: MatchKind, sides: [Contender, Contender], context: Context, first?: Owner): Match {
  const { config, now, random } = context;
  const [{ strength, format: formatId, ruleset: kept, dealt }, other] = sides;
  const format = findFormat(config, formatId) ?? CLASSIC_FORMAT;
  const hands = handsOf(sides, format, context);
  const ruleset = kept ?? dealRuleset(format, hands, random("tiles"));
  const guest = ([0, 1] as const).find((side) => sides[side].guest);
  const season = kind === "queue" && currentSeason(context);
  const turnMs = config.liveBattles[guest === undefined ? "liveTurnSeconds" : "liveGuestTurnSeconds"] * SECOND_MS;
  return {
    kind,
    replay: {
      rules: 1,
      hands,
      first: first ?? guest ?? random("coin").pick([0, 1] as const),
      moves: [],
      ...(ruleset && { ruleset }),
    },
    pay: kind === "queue" ? config.battle.pay : null,
    rated: season && strength && other.strength ? { seasonId: season.id, strengths: [strength, other.strength] } : null,
    turnMs,
    ...startClock(OPENING_MS + turnMs, now),
    ending: null,
    ...(dealt && { dealt }),
  };
}

/** All the time that the turn began with. */
export function allowedMs({ replay, turnMs }: Pick<Match, "replay" | "turnMs">): number {
  return turnMs + (replay.moves.length === 0 ? OPENING_MS : 0);
}

/** Until then a battle can only be aborted. Two cards on the board may be one side's, after a time warp. */
export function haveBothMoved(replay: BattleReplay): boolean {
  return pliesOf(replay).some(({ mover }) => mover !== replay.first);
}

function quit(match: Match, reason: MatchEnding["reason"], quitter: Owner): Match {
  return { ...match, ending: { reason, quitter, ...(!haveBothMoved(match.replay) && { aborted: true }) } };
}

/** The match as of a request that got through at `now`, before any verdict on the turn. */
function heard(match: Match, now: number): Match {
  if (match.ending) return match;
  return isDeserted(match, now) ? { ...match, ending: INTERRUPTION } : beat(match, allowedMs(match), now);
}

/** No worker runs the clock: the players' own polls do. Gives the very same match if there is nothing to write. */
export function runClock(stored: Match, now: number): Match {
  const match = heard(stored, now);
  if (match.ending || !hasRunOut(match, allowedMs(match), now)) return match;
  const { turn } = positionAfter(match.replay);
  return match.excused?.includes(turn) ? { ...match, ending: INTERRUPTION } : quit(match, "timeout", turn);
}

/** For a request that does not run the clock. It ends a deserted match, and gives a first beat to one without. */
export function matchAt(match: Match, now: number): Match {
  return match.heardAt === undefined || isDeserted(match, now) ? heard(match, now) : match;
}

function wasPlayed({ replay }: Match, side: Owner, ply: number, { hand, cell }: Move): boolean {
  const played = replay.moves[ply];
  if (played?.hand !== hand || played.cell !== cell) return false;
  return positionAfter({ ...replay, moves: replay.moves.slice(0, ply) }).turn === side;
}

/** `ply` is how many cards the player saw on the board. A move that is sent again changes nothing. */
export function playMove(stored: Match, side: Owner, ply: number, move: Move, now: number): Match | Refusal {
  if (wasPlayed(stored, side, ply, move)) return stored;
  const match = welcomeBack(heard(stored, now), side);
  if (match.ending || now >= match.deadline) return refuse("live_over");
  const { replay } = match;
  if (ply !== replay.moves.length) return refuse("stale_move");
  const position = positionAfter(replay);
  if (position.turn !== side) return refuse("live_not_your_turn");
  const played = play(position, move);
  if (isRefusal(played)) return played;
  return {
    ...match,
    replay: { ...replay, moves: [...replay.moves, move] },
    ...startClock(match.turnMs, now, match.excused),
    ending: isOver(played.after) ? { reason: "board", quitter: null } : null,
  };
}

/** A match that has ended keeps its ending. */
export function resign(match: Match, side: Owner, now: number): Match {
  const current = runClock(match, now);
  return current.ending ? current : quit(current, "resignation", side);
}

/** The same match with `side` as side 0, which is how screens and histories take it. */
export function seenBy(match: Match, side: Owner): Match {
  if (side === 0) return match;
  const { replay, rated, ending, excused } = match;
  return {
    ...match,
    replay: { ...replay, hands: [replay.hands[1], replay.hands[0]], first: rival(replay.first) },
    rated: rated && { ...rated, strengths: [rated.strengths[1], rated.strengths[0]] },
    excused: excused?.map(rival),
    ending: ending && { ...ending, quitter: ending.quitter === null ? null : rival(ending.quitter) },
  };
}

/** For side 0, of a battle that was not aborted. */
export function outcomeOf(replay: BattleReplay, { quitter }: MatchEnding): Outcome {
  if (quitter === null) return outcomeFor(positionAfter(replay), 0);
  return quitter === 0 ? "forfeit" : "win";
}
