import type { Check } from "../kernel/problem.ts";
import type { Gain } from "../publishing/gain.ts";
import type { Carry, CarryStep } from "../systems/carry-over/allowance.ts";
import type { PaidTwice } from "../systems/carry-over/paid-twice.ts";
import type { Config } from "./config.ts";
import type { PlayerState } from "./player.ts";

/** What a mode takes from a guest's game. The save is not trusted, so whatever could pay is charged to the allowance. */
export interface ModeCarry {
  /** Asked before anything has carried. The guest's game gives these back. */
  paidTwice?(carry: Carry): PaidTwice[];
  /** How far the guest has come. It is first in line for the allowance. */
  progress?: CarryStep;
  /** What the guest has in hand or under way. It comes after the cards and heroes. */
  belongings?: CarryStep;
}

/** What the rest of the game needs to know of a mode. */
export interface Mode {
  /** A backup is restored only if all of these can be read. */
  slices: { read(state: Pick<PlayerState, "modes" | "secrets">): unknown }[];
  /** Run before a config is published. */
  checks?: Check[];
  /** The most that each of its ledger reasons can pay. */
  gains?(config: Config): Gain[];
  carry: ModeCarry;
}
