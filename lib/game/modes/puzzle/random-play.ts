import { emptyCells } from "../../engine/board.ts";
import { DECK_SIZE } from "../../engine/card.ts";
import { type Move, openingPosition, type Position, playLegal, type Replay } from "../../engine/position.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { range } from "../../kernel/lists.ts";
import type { Stream } from "../../kernel/random.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";

export interface PuzzleDeal {
  /** The game that leads to the position. */
  setup: Replay<Fighter>;
  position: Position<Fighter>;
}

/** Plays any card but `kept` until `empty` squares are left. Side 0 is then to move, unless a Time Warp was played. */
export function playAtRandom(
  hands: Replay<Fighter>["hands"],
  ruleset: Ruleset | undefined,
  empty: number,
  dice: Pick<Stream, "pick">,
  kept?: Fighter,
): PuzzleDeal {
  const first = empty % 2 === 1 ? 0 : 1;
  const moves: Move[] = [];
  let position = openingPosition(hands, first, ruleset);
  while (moves.length < position.board.length - empty) {
    const cards = position.hands[position.turn];
    const held = range(DECK_SIZE).filter((hand) => cards[hand] && cards[hand] !== kept);
    const move = { hand: dice.pick(held), cell: dice.pick(emptyCells(position.board)) };
    moves.push(move);
    position = playLegal(position, move).after;
  }
  return { setup: { hands, first, moves, ...(ruleset && { ruleset }) }, position };
}
