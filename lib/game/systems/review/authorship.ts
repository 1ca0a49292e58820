import { legalMoves, type Position } from "../../engine/position.ts";
import { stanceMoves } from "../../engine/stances.ts";
import { STANCES } from "../../engine/style.ts";
import { at } from "../../kernel/lists.ts";
import { type Battle, type BattleMode, isExercise } from "../battle/state.ts";
import { type Played, positionsOf } from "./replay.ts";

/** A battle of the player's, as the state or the history holds it. */
export interface OwnReplay {
  mode: BattleMode;
  replay: Played & Pick<Battle, "presetMoves" | "autoMoves">;
}

/** With fewer, a player may well have chosen as a stance would. */
const TELLING_MOVES = 4;

/** Older replays do not say what AUTO played, but it always takes its stance's first choice. */
function looksAutomatic({ moves }: Played, positions: Position[], turns: number[]): boolean {
  const follows = (stance: (typeof STANCES)[number], index: number): boolean => {
    const { hand, cell } = at(stanceMoves(at(positions, index), stance), 0);
    return hand === at(moves, index).hand && cell === at(moves, index).cell;
  };
  return turns.length >= TELLING_MOVES && STANCES.some((stance) => turns.every((index) => follows(stance, index)));
}

/**
 * The places in `moves` of those that the player chose: not the rival's, AUTO's, a forced one, or one that came with
 * a position that was set up.
 */
export function ownChoices({ mode, replay }: OwnReplay): number[] {
  const { moves, presetMoves, autoMoves } = replay;
  // A lesson points at each move, and an older practice replay does not say which moves came with a link.
  if (mode === "lessons" || (isExercise(mode) && presetMoves === undefined)) return [];
  const positions = positionsOf(replay);
  const turns = [...moves.keys()].filter((index) => index >= (presetMoves ?? 0) && at(positions, index).turn === 0);
  if (!autoMoves && mode !== "live" && looksAutomatic(replay, positions, turns)) return [];
  return turns.filter((index) => !autoMoves?.includes(index) && legalMoves(at(positions, index)).length > 1);
}
