import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { integer } from "../../kernel/schema.ts";

export const CARE_ACTIONS = ["feed", "play", "train", "rest"] as const;
export type CareAction = (typeof CARE_ACTIONS)[number];

export const NEEDS = ["hunger", "happiness", "fatigue"] as const;
export type Need = (typeof NEEDS)[number];
export type Needs = Record<Need, number>;

const experience = integer(0, 100_000);
const level = integer(0, 100);
const change = integer(-100, 100);
const changes = { hunger: change, happiness: change, fatigue: change };

const actionSchema = z.strictObject({
  price: sns(0),
  ...changes,
  experience,
  affinity: integer(0, 1000),
  timesPerHero: z.nullable(integer(1, 1000)),
});

export const growthConfigSchema = z.strictObject({
  battleExperience: z.strictObject({ win: experience, draw: experience, loss: experience }),
  /** From level 1 to 2, from 2 to 3, and so on. The list's end is the highest level. */
  levelCosts: z.array(integer(1, 1_000_000)).check(z.minLength(1), z.maxLength(98)),
  /** Reaching each of these levels, and each of these affinities, adds a point to one side. */
  pointLevels: z.array(integer(2, 99)).check(z.maxLength(8)),
  pointAffinities: z.array(integer(1, 10_000)).check(z.maxLength(8)),
  maxAffinity: integer(1, 10_000),
  affinityPerDay: integer(1, 10_000),
  startingNeeds: z.strictObject({ hunger: level, happiness: level, fatigue: level }),
  driftPerHour: z.strictObject(changes),
  careActions: z.strictObject({ feed: actionSchema, play: actionSchema, train: actionSchema, rest: actionSchema }),
});
export type GrowthConfig = z.infer<typeof growthConfigSchema>;
