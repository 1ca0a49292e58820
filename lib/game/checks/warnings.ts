import type { Config } from "../config.ts";
import { loopGain } from "./economy.ts";
import { type ConfigProblem, problem } from "./problem.ts";

function dailyGain(config: Config, packId: string): number {
  const pack = config.packs.find(({ id, retired }) => id === packId && !retired);
  return pack?.dailyLimit ? Math.max(0, Math.round(loopGain(config, pack) * pack.dailyLimit)) : 0;
}

/** What looks like a slip but may be meant, so it does not stop a publish. For a config that passes the checks. */
export function* warningsOf(config: Config, live: Config): Iterable<ConfigProblem> {
  const { gearPack } = config;
  if (gearPack.onSale && gearPack.tenPrice > gearPack.price * 10)
    yield problem("ten_costs_more", ["gearPack", "tenPrice"]);
  for (const [index, { id, price, tenPrice, retired }] of config.packs.entries()) {
    if (!retired && tenPrice > price * 10) yield problem("ten_costs_more", ["packs", index, "tenPrice"]);
    const [before, after] = [dailyGain(live, id), dailyGain(config, id)];
    if (after > before) yield problem("daily_gain", ["packs", index, "dailyLimit"], { before, after });
  }
}
