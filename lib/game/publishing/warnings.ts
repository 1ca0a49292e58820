import { type ConfigProblem, problem } from "../kernel/problem.ts";
import { takeover } from "../modes/ranked/checks.ts";
import type { Config } from "../play/config.ts";
import { packGain } from "./economy.ts";

/** What looks like a slip but may be meant, so it does not stop a publish. For a config that passes the checks. */
export function* warningsOf(config: Config, live: Config, now: number): Iterable<ConfigProblem> {
  const sudden = takeover(config, live, now);
  if (sudden)
    yield problem("season_ends_now", ["seasons", config.seasons.indexOf(sudden.by), "startsAt"], {
      id: sudden.ended.id,
    });
  if (config.economy.dayOffsetMinutes !== live.economy.dayOffsetMinutes)
    yield problem("day_moves", ["economy", "dayOffsetMinutes"]);
  const { gearPack } = config;
  if (gearPack.onSale && gearPack.tenPrice > gearPack.price * 10)
    yield problem("ten_costs_more", ["gearPack", "tenPrice"]);
  for (const [index, pack] of config.packs.entries()) {
    const { id, price, tenPrice, retired } = pack;
    if (!retired && tenPrice > price * 10) yield problem("ten_costs_more", ["packs", index, "tenPrice"]);
    const [before, after] = [
      packGain(
        live,
        live.packs.find((own) => own.id === id),
      ),
      packGain(config, pack),
    ];
    if (after > before) yield problem("daily_gain", ["packs", index, "dailyLimit"], { before, after });
  }
}
