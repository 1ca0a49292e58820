import { bestOf, sum } from "../kernel/lists.ts";
import { CORNERS, neighboursOf, oppositeSide, rival } from "./board.ts";
import { power } from "./card.ts";
import { legalMoves, type Move, type Ply, type Position, playLegal, scoreOf } from "./position.ts";
import { beats } from "./resolve.ts";
import type { Stance } from "./style.ts";

interface Appraisal {
  /** Cards won, less the placed card if a counter took it. */
  flips: number;
  /** Open sides that a card in the enemy's hand could beat. */
  weakSides: number;
  /** The lowest side that faces an empty cell, and the sum of those sides. */
  weakestOpen: number;
  openTotal: number;
  inCorner: boolean;
  spent: number;
}

const NO_OPEN_SIDE = 99;

function appraise(before: Position, { mover, move, after }: Ply): Appraisal {
  const card = after.board[move.cell];
  if (!card) throw new Error("A move leaves a card on its cell");
  const open = neighboursOf(move.cell).filter(({ cell }) => !after.board[cell]);
  const openValues = open.map(({ side }) => card.stats[side]);
  const threats = after.hands[rival(mover)];
  return {
    flips: scoreOf(after, mover) - scoreOf(before, mover),
    weakSides: open.filter(({ side }) =>
      threats.some((threat) => threat && beats(threat, oppositeSide(side), card, "direct")),
    ).length,
    weakestOpen: Math.min(NO_OPEN_SIDE, ...openValues),
    openTotal: sum(openValues),
    inCorner: CORNERS.includes(move.cell),
    spent: power(card.stats),
  };
}

/** What each stance wants most comes first; later entries break ties. */
const PRIORITIES: Record<Stance, ((move: Appraisal) => number)[]> = {
  aggressive: [(move) => move.flips, (move) => -move.weakSides, (move) => -move.spent],
  defensive: [
    (move) => Number(move.inCorner),
    (move) => move.weakestOpen,
    (move) => move.flips,
    (move) => move.openTotal,
  ],
  balanced: [(move) => move.flips * 2 - move.weakSides, (move) => -move.weakSides, (move) => -move.spent],
};

/** The moves that a stance rates best, all equally good. */
export function stanceMoves(position: Position, stance: Stance): Move[] {
  const options = legalMoves(position).map((move) => ({ move, ...appraise(position, playLegal(position, move)) }));
  return PRIORITIES[stance].reduce((kept, priority) => bestOf(kept, priority), options).map(({ move }) => move);
}
