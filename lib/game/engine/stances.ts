import { bestOf, sum } from "../kernel/lists.ts";
import type { Neighbour, Piece } from "./board.ts";
import { CORNERS, neighboursOf, oppositeSide, rival } from "./board.ts";
import { power } from "./card.ts";
import { raised, squareBonus } from "./duel.ts";
import { edgesHeld, legalMoves, type Move, type Ply, type Position, playLegal, scoreOf } from "./position.ts";
import { strike } from "./resolve.ts";
import { CLASSIC } from "./ruleset.ts";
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
  /** Edge squares held afterwards, where they break a tie. */
  edges: number;
  spent: number;
}

const NO_OPEN_SIDE = 99;

function appraise(before: Position, { mover, move, after }: Ply): Appraisal {
  const card = after.board[move.cell];
  if (!card) throw new Error("A move leaves a card on its cell");
  const open = neighboursOf(move.cell).filter(({ cell }) => !after.board[cell]);
  const openValues = open.map(({ side }) => card.stats[side]);
  const threats = after.hands[rival(mover)];
  const { ruleset = CLASSIC } = after;
  const fallsTo = (threat: Piece, { side, cell }: Neighbour): boolean => {
    const attacker = raised(threat, squareBonus(threat, cell, ruleset), ruleset);
    return Boolean(
      strike(after.board, attacker, cell, { side: oppositeSide(side), cell: move.cell }, "direct", ruleset),
    );
  };
  return {
    flips: scoreOf(after, mover) - scoreOf(before, mover),
    weakSides: open.filter((neighbour) => threats.some((threat) => threat && fallsTo(threat, neighbour))).length,
    weakestOpen: Math.min(NO_OPEN_SIDE, ...openValues),
    openTotal: sum(openValues),
    inCorner: CORNERS.includes(move.cell),
    edges: ruleset.tieBreak === "edges" ? edgesHeld(after, mover) : 0,
    spent: power(card.stats),
  };
}

/** What each stance wants most comes first; later entries break ties. */
const PRIORITIES: Record<Stance, ((move: Appraisal) => number)[]> = {
  aggressive: [(move) => move.flips, (move) => -move.weakSides, (move) => move.edges, (move) => -move.spent],
  defensive: [
    (move) => Number(move.inCorner),
    (move) => move.weakestOpen,
    (move) => move.flips,
    (move) => move.edges,
    (move) => move.openTotal,
  ],
  balanced: [
    (move) => move.flips * 2 - move.weakSides,
    (move) => -move.weakSides,
    (move) => move.edges,
    (move) => -move.spent,
  ],
};

/** The moves that a stance rates best, all equally good. */
export function stanceMoves(position: Position, stance: Stance): Move[] {
  const options = legalMoves(position).map((move) => ({ move, ...appraise(position, playLegal(position, move)) }));
  return PRIORITIES[stance].reduce((kept, priority) => bestOf(kept, priority), options).map(({ move }) => move);
}
