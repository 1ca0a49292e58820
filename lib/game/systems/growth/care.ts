import type { Context } from "../../kernel/command.ts";
import type { PlayerState, RefusalOf } from "../../kernel/definition.ts";
import { clamp } from "../../kernel/lists.ts";
import { leftToday, usedToday } from "../wallet/daily.ts";
import { minuteOf } from "./clock.ts";
import type { CareAction, Need, Needs } from "./config.ts";
import { progressOf } from "./levels.ts";
import type { Growth } from "./state.ts";

export const MAX_NEED = 100;

type Clock = Pick<Context, "config" | "now">;
type Carer = Pick<PlayerState, "growth" | "daily">;

export function shifted(needs: Needs, change: (need: Need) => number): Needs {
  const moved = (need: Need): number => clamp(needs[need] + change(need), 0, MAX_NEED);
  return { hunger: moved("hunger"), happiness: moved("happiness"), fatigue: moved("fatigue") };
}

/** Needs start to drift with a hero's first care. */
export function needsOf(growth: Growth, cardId: number, { config, now }: Clock): Needs {
  const care = growth.care[cardId];
  if (!care) return config.growth.startingNeeds;
  const until = Math.max(care.minute, minuteOf(now));
  // Both ends are rounded on one grid, so that frequent care loses no fraction of the drift.
  const drift = (perHour: number): number =>
    Math.trunc((until * perHour) / 60) - Math.trunc((care.minute * perHour) / 60);
  return shifted(care, (need) => drift(config.growth.driftPerHour[need]));
}

export function careKey(counted: CareAction | "affinity", cardId: number): string {
  return `${counted}:${cardId}`;
}

export function affinityLeftToday({ daily }: Carer, cardId: number, clock: Clock): number {
  return leftToday(daily, careKey("affinity", cardId), clock.config.growth.affinityPerDay, clock);
}

/** Why this action would do nothing, or is more than the hero can take. */
export function careObstacle(carer: Carer, cardId: number, action: CareAction, clock: Clock): CareCode | undefined {
  const { growth } = clock.config;
  const effect = growth.careActions[action];
  const { hunger, happiness, fatigue } = needsOf(carer.growth, cardId, clock);
  if (action === "feed" && hunger === 0) return "hero_full";
  if (action === "play" && happiness === MAX_NEED) return "hero_content";
  if (action === "rest" && fatigue === 0) return "hero_rested";
  if (action === "train" && !progressOf(carer.growth.experience[cardId] ?? 0, growth).needed) return "hero_mastered";
  if (usedToday(carer.daily, careKey(action, cardId), clock) >= (effect.timesPerHero ?? Infinity)) return "care_limit";
  if (action === "feed" || action === "rest") return;
  if (fatigue + effect.fatigue > MAX_NEED) return "hero_tired";
  if (hunger + effect.hunger > MAX_NEED) return "hero_hungry";
}

export type CareCode = Exclude<RefusalOf<"growth">, "stale_price">;
