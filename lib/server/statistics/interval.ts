// The Chernoff-Hoeffding bound: `n` trials of mean chance `p` stray to a rate of `q` or beyond with a probability of at
// most exp(-n * KL(q, p)). Unlike a normal approximation, it holds for any count and any chance, however small.

const BISECTIONS = 60;

export interface RateTally {
  draws: number;
  observed: number;
  expected: number;
}

export interface RateJudgement {
  low: number;
  high: number;
  drifted: boolean;
}

/** The Kullback-Leibler divergence. Infinite if something happened that had no chance. */
function divergence(rate: number, chance: number): number {
  const term = (seen: number, due: number): number => (seen === 0 ? 0 : seen * Math.log(seen / due));
  return term(rate, chance) + term(1 - rate, 1 - chance);
}

/** `risk` is the most that honest draws may be called drifted, too high and too low together. */
export function judge({ draws, observed, expected }: RateTally, risk: number): RateJudgement {
  const rate = observed / draws;
  const isPlausible = (chance: number): boolean => draws * divergence(rate, chance) <= Math.log(2 / risk);
  const edgeTowards = (end: number): number => {
    let [inside, outside] = [rate, end];
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { low: edgeTowards(0), high: edgeTowards(1), drifted: !isPlausible(expected / draws) };
}
