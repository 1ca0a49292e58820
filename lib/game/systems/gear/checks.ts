import type { Checks } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { MILLION, PPM_PER_PERCENT } from "../../kernel/schema.ts";
import { gearTable } from "./table.ts";

function* checkGearPack(config: Config): Iterable<ConfigProblem> {
  const total = sum(Object.values(config.gearPack.rates));
  if (total !== MILLION) yield problem("rates_sum", ["gearPack", "rates"], { total: total / PPM_PER_PERCENT });
  if (!config.gearPack.onSale) return;
  for (const { grade, gearIds } of gearTable(config)) {
    if (gearIds.length === 0) yield problem("empty_pool", ["gearPack", "rates", grade]);
  }
}

function* warnings({ gearPack }: Config): Iterable<ConfigProblem> {
  if (gearPack.onSale && gearPack.tenPrice > gearPack.price * 10)
    yield problem("ten_costs_more", ["gearPack", "tenPrice"]);
}

export const gearChecks: Checks = {
  problems: [checkGearPack],
  warnings,
  fixedFields: { gear: ["slot"] },
};
