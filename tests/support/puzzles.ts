import { legalMoves, positionAfter } from "../../lib/game/engine/position.ts";
import type { Slices } from "../../lib/game/kernel/slice.ts";
import { sameMove } from "../../lib/game/modes/puzzle/make.ts";
import { findPuzzle } from "../../lib/game/modes/puzzle/themed/find.ts";
import { themedSlice } from "../../lib/game/modes/puzzle/themed/state.ts";
import type { ThemeChoice } from "../../lib/game/modes/puzzle/themed/themes.ts";
import { configWith, must } from "./game.ts";

const weights = configWith().themedPuzzles.estimate;

/** A theme's waiting puzzle, with the commands that answer it rightly, wrongly and not at all. */
export function waitingPuzzle(player: { modes: Slices }, theme: ThemeChoice) {
  const { seed, aim } = must(themedSlice.read(player).themes[theme]);
  const puzzle = must(findPuzzle({ theme, seed, aim, weights }));
  const moves = legalMoves(positionAfter(puzzle.setup));
  const miss = must(moves.find((move) => !puzzle.answers.some((answer) => sameMove(answer, move))));
  const giveUp = { type: "puzzle.attempt", theme, seed, deal: puzzle.deal };
  return { puzzle, giveUp, right: { ...giveUp, move: must(puzzle.answers[0]) }, wrong: { ...giveUp, move: miss } };
}
