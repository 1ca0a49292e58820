import { RARITIES } from "../engine/card.ts";
import { sum } from "../kernel/lists.ts";
import { type ConfigProblem, problem } from "../kernel/problem.ts";
import type { Config } from "../play/config.ts";
import { MODES } from "../play/modes.ts";
import { salvageValue } from "../systems/collection/salvage.ts";
import { packGain } from "./economy.ts";
import { cardWorth, daily, type Gain, once, PERIODS, type Period, unretired } from "./gain.ts";

/** How many times the figure that an owner confirmed may be published without asking one again. */
export const GAIN_FACTOR = 10;

export type Figures = Record<Period, number>;

function battleGain({ battle: { pay, paidPerDay } }: Config): number {
  const best = Math.max(...Object.values(pay));
  return best === 0 ? 0 : best * (paidPerDay ?? Infinity);
}

/** An edited save spends the allowance on SNS, or on whichever cards dismantle for more than they count. */
function carryGain(config: Config): number {
  const { allowance, cardValues } = config.carry;
  return allowance * Math.max(1, ...RARITIES.map((rarity) => salvageValue(config, rarity) / cardValues[rarity]));
}

/** Every source of SNS but staff's own grants and mail. */
export function gainsOf(config: Config): Gain[] {
  const { economy, routine, missions, packs } = config;
  return [
    daily("battle", ["battle", "paidPerDay"], battleGain(config)),
    daily("patrol", ["routine", "patrol", "snsPerDay"], routine.patrol.snsPerDay),
    daily("attendance", ["routine", "attendance"], Math.max(...routine.attendance)),
    daily("mission", ["missions"], sum(unretired(missions).map(({ reward }) => reward))),
    daily("dismantle", ["workshop", "dismantlePay"], sum(packs.map((pack) => packGain(config, pack)))),
    once("welcome", ["economy", "startingBalance"], economy.startingBalance),
    once("dismantle", ["economy", "startingCards"], sum(economy.startingCards.map((id) => cardWorth(config, id)))),
    once("carry", ["carry", "allowance"], carryGain(config)),
    ...MODES.flatMap((mode) => mode.gains?.(config) ?? []),
  ];
}

export function* checkCaps(config: Config): Iterable<ConfigProblem> {
  for (const { path, most } of gainsOf(config)) if (most === Infinity) yield problem("uncapped_reward", path);
}

/** The most that a player can gain in a day and on joining. */
export function figuresOf(config: Config): Figures {
  const gains = gainsOf(config);
  const total = (wanted: Period): number =>
    Math.round(sum(gains.map(({ period, most }) => (period === wanted ? most : 0))));
  return { daily: total("daily"), joining: total("joining") };
}

export function limitsOf(confirmed: Figures): Figures {
  return { daily: confirmed.daily * GAIN_FACTOR, joining: confirmed.joining * GAIN_FACTOR };
}

export function needsConfirming(figures: Figures, confirmed: Figures): boolean {
  return PERIODS.some((period) => figures[period] > limitsOf(confirmed)[period]);
}

export function areSameFigures(a: Figures, b: Figures | undefined): boolean {
  return PERIODS.every((period) => a[period] === b?.[period]);
}
