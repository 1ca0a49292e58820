// How long a themed puzzle takes to make in a worker, with its lines, and to prove again on the host that rates it.
import { defaultContent } from "../../lib/content/index.ts";
import { fastRandom, SEED_RANGE } from "../../lib/game/kernel/fast-random.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { isRefusal } from "../../lib/game/kernel/refusal.ts";
import { estimateRating } from "../../lib/game/modes/puzzle/themed/difficulty.ts";
import { puzzleAt } from "../../lib/game/modes/puzzle/themed/find.ts";
import { studyThemed } from "../../lib/game/modes/puzzle/themed/study.ts";
import { PUZZLE_THEMES } from "../../lib/game/modes/puzzle/themed/themes.ts";
import { readConfig } from "../../lib/game/play/config.ts";
import { median } from "./figures.ts";

const AIMS = range(48).map((step) => 700 + 25 * step);
const weights = readConfig(defaultContent).themedPuzzles.estimate;
const dice = fastRandom(1);

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function spread(figures: number[]): string {
  return `${median(figures).toFixed(1)} / ${Math.max(...figures).toFixed(1)}`;
}

console.log(`Median / worst of ${AIMS.length} puzzles, aimed at ${AIMS[0]} to ${AIMS.at(-1)}`);
console.table(
  PUZZLE_THEMES.map((theme) => {
    const runs = AIMS.map((aim) => {
      const seed = dice.below(SEED_RANGE);
      const [study, making] = timed(() => studyThemed({ theme, seed, aim, weights }));
      if (isRefusal(study)) throw new Error(`No ${theme} puzzle from seed ${seed}`);
      const { deal = 0, difficulty } = study.puzzle;
      const [, proving] = timed(() => puzzleAt(theme, seed, deal));
      return { making, proving, deal, rating: estimateRating(difficulty, weights) };
    });
    const ratings = runs.map(({ rating }) => rating);
    return {
      theme,
      "make, ms": spread(runs.map(({ making }) => making)),
      "prove, ms": spread(runs.map(({ proving }) => proving)),
      deals: spread(runs.map(({ deal }) => deal)),
      ratings: `${Math.min(...ratings)} to ${Math.max(...ratings)}`,
    };
  }),
);
