import type { Draft } from "../../kernel/command.ts";
import { type CarryOverReport, HOLDINGS, type Part, type Reason } from "./events.ts";
import type { GuestGame } from "./guest.ts";

/** The most that a save may add to a count that has no price. */
export const LARGEST_COUNT = 100_000;
const LARGEST_REPORTED = 1e12;

/** A carry under way. `state` is the account's, and nothing in `guest` is trusted. */
export interface CarryOver extends Draft {
  guest: GuestGame;
  carried: CarryOverReport;
  /** The SNS of value that it may take in all. */
  budget: number;
}

/** What a system or a mode takes from a guest's game. It notes every part with `take`, `keep` or `leave`. */
export type CarryOverStep = (carryOver: CarryOver) => void;

export function keep({ carried: { brought } }: CarryOver, part: Part, count = 1): void {
  if (count > 0) brought[part] = (brought[part] ?? 0) + count;
}

export function leave({ carried: { left } }: CarryOver, part: Part, why: Reason, count = 1): undefined {
  if (count <= 0) return;
  const line = left.find((other) => other.part === part && other.why === why);
  const total = Math.min((line?.count ?? 0) + count, LARGEST_REPORTED);
  if (line) line.count = total;
  else left.push({ part, why, count: total });
}

function budgetLeft({ budget, carried }: CarryOver): number {
  return budget - carried.value - carried.progressValue;
}

/** Charges `price` for each `unit` begun, as far as the allowance goes. Leaves the rest, and returns how many came. */
export function take(carryOver: CarryOver, part: Part, wanted: number, price: number, unit = 1): number {
  const taken = price > 0 ? Math.min(wanted, Math.floor(budgetLeft(carryOver) / price) * unit) : wanted;
  const total = HOLDINGS.some((holding) => holding === part) ? "value" : "progressValue";
  carryOver.carried[total] += Math.ceil(taken / unit) * price;
  keep(carryOver, part, taken);
  leave(carryOver, part, whyShort(carryOver), wanted - taken);
  return taken;
}

/** For a part that comes whole or not at all. */
export function takeWhole(carryOver: CarryOver, part: Part, value: number): boolean {
  return take(carryOver, part, 1, value) > 0;
}

/** Charges for a reward that `count` of a part would open. If that is too much, they stay behind. */
export function payToOpen(carryOver: CarryOver, part: Part, count: number, value: number): boolean {
  const isCovered = value <= budgetLeft(carryOver);
  if (isCovered) carryOver.carried.progressValue += value;
  else leave(carryOver, part, whyShort(carryOver), count);
  return isCovered;
}

function whyShort({ carried }: CarryOver): Reason {
  return carried.shortfall > 0 ? "gift" : "allowance";
}
