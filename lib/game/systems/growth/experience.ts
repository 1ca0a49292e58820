import type { Draft } from "../../kernel/command.ts";
import type { Config, EventOf } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { findCard } from "../cards/catalogue.ts";
import { growthSides } from "./bonuses.ts";
import { progressOf } from "./levels.ts";

/** Stops at the ceiling, but never takes away what a higher ceiling once allowed. */
export function raisedTo(had: number, gain: number, ceiling: number): number {
  return Math.max(had, Math.min(had + gain, ceiling));
}

export function maxExperience({ growth }: Config): number {
  return sum(growth.levelCosts);
}

/** Nothing unless this gain reaches a new level. */
export function levelUp(
  config: Config,
  cardId: number,
  before: number,
  gain: number,
): EventOf<"hero.levelled"> | undefined {
  const card = findCard(config, cardId);
  const [was, level] = [progressOf(before, config.growth).level, progressOf(before + gain, config.growth).level];
  if (!card || level === was) return;
  const raised = growthSides(card, level, config).slice(growthSides(card, was, config).length);
  return { type: "hero.levelled", cardId, level, raised };
}

export function gainExperience({ state, config, events }: Draft, cardId: number, gain: number): void {
  if (gain === 0) return;
  const before = state.growth.experience[cardId] ?? 0;
  state.growth.experience[cardId] = raisedTo(before, gain, maxExperience(config));
  const levelled = levelUp(config, cardId, before, gain);
  if (levelled) events.push(levelled);
}
