import type { FastRandom } from "../../kernel/fast-random.ts";
import { integer } from "../../kernel/schema.ts";
import { MINIGAME_TICKS_PER_SECOND, ramp, type Scored, type Simulation } from "./simulation.ts";

/** A solved or failed board stays up this long. */
export const VERDICT_TICKS = 54;
const POINTS_PER_SECOND_LEFT = 5;

/** The number of rounds also bounds what the judge computes. */
export const roundsFields = { roundsSeconds: integer(30, 300), roundsCount: integer(1, 12) };
export const livesField = { roundsLives: integer(1, 5) };

interface RoundsSettings {
  roundsSeconds: number;
  roundsCount: number;
  roundsLives?: number;
}

/** This round's value of a setting that goes from `first` in the first round to `last` in the last. */
export type Rising = (first: number, last: number) => number;

export interface RoundMove {
  points: number;
  ends?: "solved" | "failed";
}

export interface RoundPuzzle<Settings, Board> {
  deal(random: FastRandom, settings: Settings, rising: Rising): Board;
  /** Undefined, with nothing changed, for an input that cannot be made. */
  play(board: Board, input: number): RoundMove | undefined;
  /** Readies a failed board for another try. */
  retry?(board: Board): void;
}

export interface Rounds<Settings, Board> extends Scored {
  random: FastRandom;
  settings: Settings;
  /** From 0. */
  round: number;
  lives: number;
  board: Board;
  /** No input counts while there is one. */
  verdict: (Required<RoundMove> & { until: number }) | null;
}

/** Makes a game of ever harder boards against one clock. A failure costs a life, and the board is tried again. */
export function inRounds<Settings extends RoundsSettings, Board>(
  puzzle: RoundPuzzle<Settings, Board>,
): Simulation<Settings, Rounds<Settings, Board>> {
  const deal = (random: FastRandom, settings: Settings, round: number): Board =>
    puzzle.deal(random, settings, (first, last) => ramp(first, last, round, settings.roundsCount - 1));
  const isWon = ({ verdict, round, settings }: Rounds<Settings, Board>): boolean =>
    verdict?.ends === "solved" && round === settings.roundsCount - 1;
  return {
    begin: (random, settings) => ({
      random,
      settings,
      score: 0,
      round: 0,
      lives: settings.roundsLives ?? 1,
      board: deal(random, settings, 0),
      verdict: null,
    }),
    seconds: ({ roundsSeconds }) => roundsSeconds,
    press(world, input, tick): boolean {
      const move = world.verdict ? undefined : puzzle.play(world.board, input);
      if (!move) return false;
      const { points, ends } = move;
      world.score += points;
      if (ends) world.verdict = { points, ends, until: tick + VERDICT_TICKS };
      if (ends === "failed") world.lives -= 1;
      const secondsLeft = world.settings.roundsSeconds - Math.ceil(tick / MINIGAME_TICKS_PER_SECOND);
      if (isWon(world)) world.score += secondsLeft * POINTS_PER_SECOND_LEFT;
      return true;
    },
    advance(world, tick): void {
      if (world.verdict?.until !== tick) return;
      if (world.verdict.ends === "failed") puzzle.retry?.(world.board);
      else world.board = deal(world.random, world.settings, ++world.round);
      world.verdict = null;
    },
    isOver: (world) => world.lives === 0 || isWon(world),
  };
}
