import {
  isOver,
  legalMoves,
  type Move,
  outcomeFor,
  type Position,
  playLegal,
  scoreOf,
} from "../../game/engine/position.ts";
import { type FastRandom, shuffled } from "../../game/kernel/fast-random.ts";
import { bestOf } from "../../game/kernel/lists.ts";

export type PuzzleSolver = (position: Position, dice: FastRandom) => Move;

function greediest(position: Position, moves: Move[], dice: FastRandom): Move {
  return dice.pick(bestOf(moves, (move) => scoreOf(playLegal(position, move).after, 0)));
}

/** Reads each move to the end, but notices only this percentage of the later ones. Then it takes what flips most. */
function noticing(percent: number): PuzzleSolver {
  return (start, dice) => {
    function seemsWon(position: Position): boolean {
      if (isOver(position)) return outcomeFor(position, 0) === "win";
      const noticed = shuffled(legalMoves(position), dice).filter(
        (_, index) => index === 0 || dice.below(100) < percent,
      );
      const wins = (move: Move): boolean => seemsWon(playLegal(position, move).after);
      return position.turn === 0 ? noticed.some(wins) : noticed.every(wins);
    }
    const promising = bestOf(legalMoves(start), (move) => Number(seemsWon(playLegal(start, move).after)));
    return greediest(start, promising, dice);
  };
}

/** From the weakest. None of them asks the solver. */
export const PUZZLE_SOLVERS = {
  random: (position, dice) => dice.pick(legalMoves(position)),
  notices20: noticing(20),
  notices50: noticing(50),
  notices80: noticing(80),
} satisfies Record<string, PuzzleSolver>;
