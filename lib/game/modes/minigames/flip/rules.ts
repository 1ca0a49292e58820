import { ELEMENTS } from "../../../engine/card.ts";
import { shuffled } from "../../../kernel/fast-random.ts";
import { at, range } from "../../../kernel/lists.ts";
import type { Stream } from "../../../kernel/random.ts";
import type { Catalogue } from "../../../systems/cards/catalogue.ts";
import type { Card } from "../../../systems/cards/config.ts";
import type { FlipSettings } from "./config.ts";
import { FLIP_CELLS, type FlipRun } from "./state.ts";

const PAIR_POINTS = 10;
const STREAK_POINTS = 5;
const SPARE_MISS_POINTS = 10;

/** Eight pairs from this many factions, or from more if those have too few cards. */
export function dealBoard({ cards }: Catalogue, factions: number, dice: Stream): number[] {
  const order = shuffled(ELEMENTS, dice);
  const distance = ({ element, retired }: Card): number =>
    retired ? ELEMENTS.length : Math.max(order.indexOf(element), factions - 1);
  const chosen = shuffled(cards, dice)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, FLIP_CELLS / 2);
  return shuffled(
    chosen.flatMap(({ id }) => [id, id]),
    dice,
  );
}

export function freshBoard(
  { flipBoards }: FlipSettings,
  board: number,
): Pick<FlipRun, "board" | "faces" | "picked" | "missesLeft" | "streak"> {
  const faces = range(FLIP_CELLS).map(() => null);
  return { board, faces, picked: [], missesLeft: at(flipBoards, board).flipMisses, streak: 0 };
}

export function isBoardDone({ faces }: FlipRun): boolean {
  return !faces.includes(null);
}

/** A finished board stays up, to be seen, until a card of the next is turned. This is the one that takes that turn. */
export function withBoardInPlay(run: FlipRun): FlipRun {
  return isBoardDone(run) && !run.over ? { ...run, ...freshBoard(run.settings, run.board + 1) } : run;
}

/** Two cards that did not match. They stay up until the next turn. */
export function missedCells({ picked, faces }: FlipRun): number[] {
  return new Set(picked.map((cell) => faces[cell])).size === 2 ? picked : [];
}

export function canTurn(run: FlipRun, cell: number): boolean {
  return !run.over && (run.faces[cell] === null || missedCells(run).includes(cell));
}

/** What the pair that made this streak earned. */
export function pairPoints(streak: number): number {
  return PAIR_POINTS + STREAK_POINTS * (streak - 1);
}

export function boardBonus({ missesLeft }: FlipRun): number {
  return missesLeft * SPARE_MISS_POINTS;
}

/** Changes `run` in place. */
export function turnCard(run: FlipRun, cell: number, cardId: number): void {
  for (const missed of missedCells(run)) run.faces[missed] = null;
  run.faces[cell] = cardId;
  run.picked = run.picked.length === 1 ? [...run.picked, cell] : [cell];
  run.turns += 1;
  if (run.picked.length === 1) return;
  if (missedCells(run).length > 0) {
    run.streak = 0;
    run.missesLeft = Math.max(run.missesLeft - 1, 0);
    run.over = run.missesLeft === 0;
    return;
  }
  run.streak += 1;
  run.score += pairPoints(run.streak);
  if (!isBoardDone(run)) return;
  run.score += boardBonus(run);
  run.over = run.board + 1 === run.settings.flipBoards.length;
}
