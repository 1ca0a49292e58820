import { sum } from "../../kernel/lists.ts";
import { type Clock, type Daily, dayOf, usedToday } from "../../systems/wallet/daily.ts";
import type { DraftProgress, DraftTry } from "./state.ts";

/** A tally with a dot in its name stays behind at sign-up, so a guest's unranked try does not use up the account's. */
export const DRAFT_TRIES_KEY = "dailyDraft.tries";

/** More than any deck costs. */
const COST_RANGE = 1000;

export function hasScoredTry({ daily }: { daily: Daily }, clock: Clock): boolean {
  return usedToday(daily, DRAFT_TRIES_KEY, clock) === 0;
}

export function tryUnderWay({ latest, scoredUntil = Infinity }: DraftProgress, now: number): DraftTry | undefined {
  return (latest?.offer || latest?.rival) && now < scoredUntil ? latest : undefined;
}

/** A free try gives way to the next day's scored one. */
export function tryToResume(progress: DraftProgress, clock: Clock): DraftTry | undefined {
  const attempt = tryUnderWay(progress, clock.now);
  return attempt?.scored || attempt?.day === dayOf(clock) ? attempt : undefined;
}

export function pointsOn({ scores }: DraftProgress, day: number): number | undefined {
  return scores.find((score) => score.day === day)?.points;
}

export function pointsOfTry({ results }: Pick<DraftTry, "results">): number {
  return sum(results.map(({ points }) => points));
}

export function costOfPicks({ picks }: Pick<DraftTry, "picks">): number {
  return sum(picks.map(({ cost }) => cost));
}

export function draftBoardOf(day: number): string {
  return `draft.${day}`;
}

/** One number for the leaderboard: of equal points, the cheaper deck is ahead. */
export function draftBoardScore(points: number, cost: number): number {
  return (points + 1) * COST_RANGE - 1 - cost;
}

export function readDraftBoardScore(score: number): { points: number; cost: number } {
  return { points: Math.floor(score / COST_RANGE), cost: COST_RANGE - 1 - (score % COST_RANGE) };
}
