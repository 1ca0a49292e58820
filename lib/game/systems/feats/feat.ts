// A feat is a number that says how far a player has come. Goals of every kind are a feat and an amount.
import * as z from "zod/mini";
import type { Draft, Reached } from "../../kernel/command.ts";
import type { Config, CounterOf, Definitions, GameEvent, MilestoneOf, OpenState } from "../../kernel/definition.ts";
import { integer } from "../../kernel/schema.ts";
import { COUNTERS } from "./counters.generated.ts";
import { MILESTONES } from "./milestones.generated.ts";

export const FEATS = [...COUNTERS, ...MILESTONES] as const;
export type Feat = (typeof FEATS)[number];
export type FeatCounter = (typeof COUNTERS)[number];

/** Spread its shape into whatever staff set a goal for. */
export const goalSchema = z.strictObject({ feat: z.enum(FEATS), atLeast: integer(1, 1_000_000) });
export type FeatGoal = z.infer<typeof goalSchema>;

/** Never more than the goal asks. */
export function progressToward({ feat, atLeast }: FeatGoal, reached: Reached): number {
  return Math.min(reached(feat), atLeast);
}

interface Place {
  /** Where a player goes to do it. */
  href: string;
}

export type Counting<Name extends keyof Definitions> = Record<
  CounterOf<Name> & string,
  Place & { amountIn(event: GameEvent): number | boolean }
>;

export type MilestoneReading<Name extends keyof Definitions> = Record<
  MilestoneOf<Name> & string,
  Place & { read(player: OpenState, config: Config): number }
>;

/** A folder's `listener.ts` hears what each command counted. `events` leave out the battles that count for no goal. */
export type FeatListener = (draft: Draft, counted: [FeatCounter, number][], events: GameEvent[]) => void;
