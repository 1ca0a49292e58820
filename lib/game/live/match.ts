import { type Owner, rival } from "../battle/board.ts";
import { isOver, type Move, outcomeFor, play, positionAfter } from "../battle/position.ts";
import type { Battle, BattleReplay, Outcome } from "../battle/state.ts";
import type { Context } from "../core/command.ts";
import { isRefusal, type Refusal, refuse } from "../core/refusal.ts";
import { SECOND_MS } from "../core/time.ts";
import { currentSeason } from "../ranked/seasons.ts";
import type { Strength } from "../ranked/state.ts";

/** Added to the first turn, in which both players learn of the match and read ten cards. */
export const OPENING_MS = 15_000;

/** Only the queue's battles are rated and paid: friends who choose each other could trade wins. */
export const MATCH_KINDS = ["queue", "invitation", "rematch"] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

export const END_REASONS = ["board", "timeout", "resignation"] as const;
/** `quitter` is null when the board was filled. */
export interface Ending {
  reason: (typeof END_REASONS)[number];
  quitter: Owner | null;
}

/** What a player brings. `strength` is null while no season runs. */
export interface Contender {
  hand: BattleReplay["hands"][0];
  strength: Strength | null;
}

/** It keeps the clock, the pay, the season and the strengths that it began with. */
export interface Match {
  kind: MatchKind;
  replay: BattleReplay;
  pay: Battle["pay"] | null;
  rated: { seasonId: string; strengths: [Strength, Strength] } | null;
  turnMs: number;
  /** When the side to move forfeits. */
  deadline: number;
  ending: Ending | null;
}

/** Unless `first` says who starts, a coin does. */
export function beginMatch(kind: MatchKind, sides: [Contender, Contender], context: Context, first?: Owner): Match {
  const { config, now, random } = context;
  const [{ hand, strength }, other] = sides;
  const season = kind === "queue" && currentSeason(context);
  const turnMs = config.liveBattles.liveTurnSeconds * SECOND_MS;
  return {
    kind,
    replay: { rules: 1, hands: [hand, other.hand], first: first ?? random("coin").pick([0, 1] as const), moves: [] },
    pay: kind === "queue" ? config.battle.pay : null,
    rated: season && strength && other.strength ? { seasonId: season.id, strengths: [strength, other.strength] } : null,
    turnMs,
    deadline: now + OPENING_MS + turnMs,
    ending: null,
  };
}

/** Nothing runs the clock: whoever looks at a match after its deadline finds that it has ended. */
export function matchAt(match: Match, now: number): Match {
  if (match.ending || now < match.deadline) return match;
  return { ...match, ending: { reason: "timeout", quitter: positionAfter(match.replay).turn } };
}

function wasPlayed({ replay }: Match, side: Owner, ply: number, { hand, cell }: Move): boolean {
  const played = replay.moves[ply];
  if (played?.hand !== hand || played.cell !== cell) return false;
  return positionAfter({ ...replay, moves: replay.moves.slice(0, ply) }).turn === side;
}

/** `ply` is how many cards the player saw on the board. A move that is sent again changes nothing. */
export function playMove(match: Match, side: Owner, ply: number, move: Move, now: number): Match | Refusal {
  if (wasPlayed(match, side, ply, move)) return match;
  if (matchAt(match, now).ending) return refuse("live_over");
  const { replay } = match;
  if (ply !== replay.moves.length) return refuse("stale_move");
  const position = positionAfter(replay);
  if (position.turn !== side) return refuse("live_not_your_turn");
  const played = play(position, move);
  if (isRefusal(played)) return played;
  return {
    ...match,
    replay: { ...replay, moves: [...replay.moves, move] },
    deadline: now + match.turnMs,
    ending: isOver(played.after) ? { reason: "board", quitter: null } : null,
  };
}

/** A match that has ended keeps its ending. */
export function resign(match: Match, side: Owner, now: number): Match {
  const current = matchAt(match, now);
  return current.ending ? current : { ...match, ending: { reason: "resignation", quitter: side } };
}

/** The same match with `side` as side 0, which is how screens and histories take it. */
export function seenBy(match: Match, side: Owner): Match {
  if (side === 0) return match;
  const { replay, rated, ending } = match;
  return {
    ...match,
    replay: { ...replay, hands: [replay.hands[1], replay.hands[0]], first: rival(replay.first) },
    rated: rated && { ...rated, strengths: [rated.strengths[1], rated.strengths[0]] },
    ending: ending && { ...ending, quitter: ending.quitter === null ? null : rival(ending.quitter) },
  };
}

/** For side 0. */
export function outcomeOf(replay: BattleReplay, { quitter }: Ending): Outcome {
  if (quitter === null) return outcomeFor(positionAfter(replay), 0);
  return quitter === 0 ? "forfeit" : "win";
}
