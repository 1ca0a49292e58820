import type { Owner } from "@/lib/game/engine/board.ts";
import { openingPosition, type Position, pliesOf, type Replay } from "@/lib/game/engine/position.ts";
import { type Flip, withFlip } from "@/lib/game/engine/resolve.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";

// At 1x. The player's own card lands at once.
const AI_PAUSE_MS = 700;
const FIRST_FLIP_MS = 250;
const FLIP_INTERVAL_MS = 150;

/** One picture of a battle: a card has just landed, or one has just flipped. */
export interface Frame extends Position<Fighter> {
  /** How long after the previous frame it comes. */
  delayMs: number;
  /** The move that is being shown, and its flips so far. */
  last?: { mover: Owner; cell: number; flips: Flip[] };
}

export function framesOf(replay: Replay<Fighter>): Frame[] {
  const frames: Frame[] = [{ ...openingPosition(replay.hands, replay.first, replay.ruleset), delayMs: 0 }];
  for (const { mover, move, placed, flips, after } of pliesOf(replay)) {
    const last = { mover, cell: move.cell, flips: [] };
    let board = placed;
    frames.push({ ...after, board, last, delayMs: mover === 0 ? 0 : AI_PAUSE_MS });
    for (const [index, flip] of flips.entries()) {
      board = withFlip(board, flip);
      frames.push({
        ...after,
        board,
        last: { ...last, flips: flips.slice(0, index + 1) },
        delayMs: index === 0 ? FIRST_FLIP_MS : FLIP_INTERVAL_MS,
      });
    }
  }
  return frames;
}
