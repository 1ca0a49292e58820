import { sum } from "../kernel/lists.ts";
import { type ConfigProblem, problem } from "../kernel/problem.ts";
import type { Config } from "../play/config.ts";
import { salvageValue } from "../systems/collection/salvage.ts";
import type { Pack } from "../systems/shop/config.ts";
import { cheapestDraw } from "../systems/shop/limits.ts";
import { oddsOf } from "../systems/shop/odds.ts";
import { offerWith } from "../systems/shop/table.ts";

/** A daily limit above this stops nobody, so it counts as none. */
const MAX_REAL_LIMIT = 1000;

/** What a draw's card dismantles for on average, less its price. A banner moves no rarity's total, so it plays no part. */
export function loopGain(config: Config, pack: Pack): number {
  const { rarities } = oddsOf(offerWith(config, pack, undefined).table);
  const worth = sum(rarities.map(({ rarity, effective }) => effective * salvageValue(config, rarity)));
  return worth - cheapestDraw(config, pack);
}

/** What a day's draws gain on average. `checkLoops` sees to it that a pack without a limit gains nothing. */
export function packGain(config: Config, pack: Pack | undefined): number {
  return pack?.dailyLimit && !pack.retired ? Math.max(0, Math.round(loopGain(config, pack) * pack.dailyLimit)) : 0;
}

export function* checkLoops(config: Config): Iterable<ConfigProblem> {
  for (const [index, pack] of config.packs.entries()) {
    if (pack.retired || (pack.dailyLimit ?? Infinity) <= MAX_REAL_LIMIT) continue;
    const [gain, cost] = [loopGain(config, pack), cheapestDraw(config, pack)];
    // The margin keeps rounding from turning a loop that breaks even into one that gains.
    if (gain <= 1e-9) continue;
    const params = { cost, worth: Math.ceil((cost + gain) * 100) / 100, limit: MAX_REAL_LIMIT };
    yield problem("gainful_loop", ["packs", index, "dailyLimit"], params);
  }
}
