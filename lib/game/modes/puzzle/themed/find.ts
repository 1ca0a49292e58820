import { SEED_RANGE } from "../../../kernel/fast-random.ts";
import { at, clamp, range } from "../../../kernel/lists.ts";
import { type Refusal, refuse } from "../../../kernel/refusal.ts";
import { emptySquaresOf, FEWEST_EMPTY, MOST_EMPTY } from "./deal.ts";
import { type EstimateWeights, estimateRating, MOST_DEPTH, MOST_LURES } from "./difficulty.ts";
import { type NodeMeter, provePuzzle, type ThemedPuzzle } from "./prove.ts";
import type { Ticket } from "./state.ts";
import { PUZZLE_THEMES, type ThemeChoice } from "./themes.ts";

export const MOST_DEALS = 20_000;
/** No deal is begun past this. */
export const THEMED_NODE_LIMIT = 3_000_000;
/** How far from its aim a puzzle may be rated. It grows as deals go by, so that a rare kind is not waited for. */
const FIRST_SLACK = 50;
const DEALS_PER_SLACK = 40;

/** All that decides which puzzle a player gets. */
export interface PuzzleOrder extends Pick<Ticket, "seed" | "aim"> {
  theme: ThemeChoice;
  weights: EstimateWeights;
}

export interface FoundPuzzle extends ThemedPuzzle {
  /** Its place among the seed's deals. With it a host proves this one deal, and need not look through the others. */
  deal: number;
}

export function puzzleAt(choice: ThemeChoice, seed: number, deal: number, meter?: NodeMeter): FoundPuzzle | undefined {
  const theme = choice === "mix" ? at(PUZZLE_THEMES, seed % PUZZLE_THEMES.length) : choice;
  const puzzle = provePuzzle({ theme, seed: (seed + deal) % SEED_RANGE }, meter);
  return puzzle && { ...puzzle, deal };
}

/** The puzzle nearest to its aim among a seed's first deals. It can take a second, so no host's thread runs it. */
export function findPuzzle(
  { theme, seed, aim, weights }: PuzzleOrder,
  meter: NodeMeter = { nodes: 0 },
): FoundPuzzle | Refusal {
  const leastMisses = range(MOST_EMPTY + 1).map((empty) => {
    const easiest = estimateRating({ empty, lures: 0, depth: 1 }, weights);
    const hardest = estimateRating({ empty, lures: MOST_LURES, depth: MOST_DEPTH }, weights);
    return Math.abs(aim - clamp(aim, easiest, hardest));
  });
  const unavoidable = Math.min(...leastMisses.slice(FEWEST_EMPTY));
  let nearest: { puzzle: FoundPuzzle; miss: number } | undefined;
  for (let deal = 0; deal < MOST_DEALS && meter.nodes < THEMED_NODE_LIMIT; deal++) {
    const slack = unavoidable + FIRST_SLACK + deal / DEALS_PER_SLACK;
    if (nearest && nearest.miss <= slack) break;
    const puzzle = at(leastMisses, emptySquaresOf(seed + deal)) <= slack && puzzleAt(theme, seed, deal, meter);
    if (!puzzle) continue;
    const miss = Math.abs(estimateRating(puzzle.difficulty, weights) - aim);
    if (!nearest || miss < nearest.miss) nearest = { puzzle, miss };
  }
  return nearest?.puzzle ?? refuse("puzzle_unproved");
}
