import { salvageValue } from "../collection/salvage.ts";
import type { Config } from "../config.ts";
import { sum } from "../core/lists.ts";
import { MODES } from "../modes.ts";
import type { Pack } from "../shop/config.ts";
import { cheapestDraw } from "../shop/limits.ts";
import { oddsOf } from "../shop/odds.ts";
import { offerWith } from "../shop/table.ts";
import { type ConfigProblem, type Path, problem } from "./problem.ts";

/** A daily limit above this stops nobody, so it counts as none. */
const MAX_REAL_LIMIT = 1000;

export interface RepeatableReward {
  capPath: Path;
  cap: number | null;
  amounts: number[];
}

/** Every source of SNS that a player can come back to. */
function repeatableRewards(config: Config): RepeatableReward[] {
  const { battle, routine, missions } = config;
  return [
    ...MODES.flatMap((mode) => mode.repeatableRewards?.(config) ?? []),
    { capPath: ["battle", "paidPerDay"], cap: battle.paidPerDay, amounts: Object.values(battle.pay) },
    {
      capPath: ["routine", "patrol", "snsPerDay"],
      cap: routine.patrol.snsPerDay,
      amounts: [routine.patrol.snsPerMinute],
    },
    // The rules pay these once a day.
    { capPath: ["routine", "attendance"], cap: 1, amounts: routine.attendance },
    ...missions.map(({ reward }, index) => ({ capPath: ["missions", index], cap: 1, amounts: [reward] })),
  ];
}

export function* checkCaps(config: Config): Iterable<ConfigProblem> {
  for (const { capPath, cap, amounts } of repeatableRewards(config)) {
    if (cap === null && sum(amounts) > 0) yield problem("uncapped_reward", capPath);
  }
}

/** What a draw's card dismantles for on average, less its price. A banner moves no rarity's total, so it plays no part. */
export function loopGain(config: Config, pack: Pack): number {
  const { rarities } = oddsOf(offerWith(config, pack, undefined).table);
  const worth = sum(rarities.map(({ rarity, effective }) => effective * salvageValue(config, rarity)));
  return worth - cheapestDraw(config, pack);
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
