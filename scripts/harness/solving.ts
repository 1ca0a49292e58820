import type { Owner, Piece } from "../../lib/game/engine/board.ts";
import { ABILITIES, type AbilityType, mapSides } from "../../lib/game/engine/card.ts";
import {
  finalScore,
  isOver,
  legalMoves,
  type Move,
  openingPosition,
  type Position,
  playLegal,
} from "../../lib/game/engine/position.ts";
import { withFlip } from "../../lib/game/engine/resolve.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import type { Stream } from "../../lib/game/kernel/random.ts";

export interface Mix {
  /** Sides run from 1 to this. */
  highest: number;
  /** A card's ability is one of these, or none for `undefined`. */
  abilities: readonly (AbilityType | undefined)[];
}

export const ANY_ABILITY = [...ABILITIES, undefined];

export function randomPiece(stream: Stream, { highest, abilities }: Mix): Piece {
  const stats = mapSides([0, 0, 0, 0], () => 1 + stream.below(highest));
  const type = abilities[stream.below(abilities.length)];
  return type ? { stats, ability: { type, value: 1 + stream.below(Math.min(Math.ceil(highest / 3), 10)) } } : { stats };
}

export function randomDeal(stream: Stream, mix: Mix): Position {
  const hand = (): Piece[] => range(5).map(() => randomPiece(stream, mix));
  return openingPosition([hand(), hand()], stream.pick([0, 1] as const));
}

export function afterRandomMoves(stream: Stream, start: Position, plies: number): Position {
  return range(plies).reduce((position) => playLegal(position, stream.pick(legalMoves(position))).after, start);
}

/** The engine always chains, so a move without combos is rebuilt from its direct flips. */
export function after(position: Position, move: Move, combo: boolean): Position {
  const ply = playLegal(position, move);
  if (combo) return ply.after;
  const board = ply.flips.filter(({ kind }) => kind === "direct").reduce(withFlip, ply.placed);
  // The engine shows whether the card is countered when no flipped card is strong enough to chain.
  const unchained = position.board.map(
    (card, cell) =>
      card && (board[cell]?.owner === card.owner ? card : { ...card, stats: mapSides(card.stats, () => -Infinity) }),
  );
  const counters = playLegal({ ...position, board: unchained }, move).flips.filter(({ kind }) => kind === "counter");
  return { ...ply.after, board: counters.reduce(withFlip, board) };
}

/** `owner`'s final score, by trying every line through the ordinary engine. */
export function bruteForce(position: Position, owner: Owner, combo: boolean): number {
  if (isOver(position)) return finalScore(position, owner);
  const values = legalMoves(position).map((move) => bruteForce(after(position, move, combo), owner, combo));
  return position.turn === owner ? Math.max(...values) : Math.min(...values);
}

/** The same by textbook alpha-beta: no table, and moves as they come. */
export function plainAlphaBeta(start: Position, owner: Owner): { value: number; nodes: number } {
  let nodes = 0;
  function search(position: Position, floor: number, ceiling: number): number {
    if (isOver(position)) return finalScore(position, owner);
    let [alpha, beta] = [floor, ceiling];
    for (const move of legalMoves(position)) {
      nodes++;
      const value = search(playLegal(position, move).after, alpha, beta);
      if (position.turn === owner) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return position.turn === owner ? alpha : beta;
  }
  const value = search(start, -Infinity, Infinity);
  return { value, nodes };
}
