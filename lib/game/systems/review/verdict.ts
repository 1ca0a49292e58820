import { NODE_LIMIT } from "../../engine/opponent.ts";
import { type Move, type Position, playLegal } from "../../engine/position.ts";
import type { Fighter } from "../cards/catalogue.ts";
import { bestPlay } from "./analysis.ts";
import { lineSteps } from "./capture.ts";
import { type Ground, groundAgainst, groundFor } from "./grounds.ts";

export interface MoveVerdict {
  /** The mover's final score under best play, had they played a best move and after this one. */
  before: number;
  after: number;
  /** This move, and a best one, each followed by best play to the end. */
  line: Move[];
  bestLine: Move[];
  ground: Ground;
}

/** Whether a legal move is a best one, and why. It searches, so call it in a worker. Null if the position is too deep. */
export function moveVerdict(position: Position<Fighter>, move: Move, nodeLimit = NODE_LIMIT): MoveVerdict | null {
  const best = bestPlay(position, position.turn, nodeLimit);
  const rest = best && bestPlay(playLegal(position, move).after, position.turn, nodeLimit);
  if (!best || !rest) return null;
  const line = [move, ...rest.moves];
  const steps = lineSteps(position, line);
  const ground = rest.score === best.score ? groundFor(steps) : groundAgainst(steps, lineSteps(position, best.moves));
  return { before: best.score, after: rest.score, line, bestLine: best.moves, ground };
}
