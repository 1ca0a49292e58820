import type { Context } from "../../kernel/command.ts";
import { type Daily, leftToday } from "../wallet/daily.ts";
import type { Pack } from "./config.ts";

export function dailyDrawsKey(pack: Pack): string {
  return `pull:${pack.id}`;
}

/** Infinity for a pack with no daily limit. */
export function drawsLeftToday(pack: Pack, daily: Daily, clock: Pick<Context, "config" | "now">): number {
  return leftToday(daily, dailyDrawsKey(pack), pack.dailyLimit ?? Infinity, clock);
}

export function priceOf(pack: Pick<Pack, "price" | "tenPrice">, draws: 1 | 10): number {
  return draws === 10 ? pack.tenPrice : pack.price;
}

/** What one draw costs a player who buys the cheapest way. */
export function cheapestDraw({ features }: Context["config"], pack: Pack): number {
  return features.tenPulls ? Math.min(pack.price, pack.tenPrice / 10) : pack.price;
}
