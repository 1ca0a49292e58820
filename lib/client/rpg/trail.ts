// The steps that Kadan has taken on screen, and that the host has not confirmed yet.
import * as z from "zod/mini";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { count } from "../../game/kernel/schema.ts";
import { HEADINGS, type Heading } from "../../game/modes/rpg/grid.ts";
import { chapterIndexSchema, type Journey, tileSchema } from "../../game/modes/rpg/state.ts";
import { MAX_STEPS, placeOf, step } from "../../game/modes/rpg/step.ts";
import type { Command } from "../../game/play/commands.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

/** A step says when and where it was taken, so that it is never replayed on a journey that went another way. */
const printSchema = z.object({
  stepCount: count,
  chapter: chapterIndexSchema,
  from: tileSchema,
  direction: z.enum(HEADINGS),
});
export type TrailStep = z.infer<typeof printSchema>;
export type Walk = Extract<Command, { type: "rpg.walk" }>;

export function footprint(journey: Journey, direction: Heading): TrailStep {
  return { stepCount: journey.stepCount, chapter: journey.chapter, from: placeOf(journey), direction };
}

/** Takes the steps that lead on from the host's journey. The others are confirmed already, or out of date. */
export function follow(confirmed: Journey, trail: TrailStep[]): { journey: Journey; ahead: TrailStep[] } {
  let journey = confirmed;
  const ahead: TrailStep[] = [];
  for (const print of trail.filter(({ stepCount }) => stepCount >= confirmed.stepCount)) {
    const { stepCount, chapter, from, direction } = print;
    if (stepCount !== journey.stepCount || chapter !== journey.chapter || from !== placeOf(journey)) break;
    const stepped = step(journey, direction);
    if (isRefusal(stepped)) break;
    journey = stepped.journey;
    ahead.push(print);
  }
  return { journey, ahead };
}

export function nextBatch(ahead: TrailStep[]): Walk | undefined {
  const [first] = ahead;
  const steps = ahead.slice(0, MAX_STEPS).map(({ direction }) => direction);
  return first && { type: "rpg.walk", stepCount: first.stepCount, from: first.from, steps: steps.join("") };
}

function slotOf(accountId: string | undefined): string {
  return accountId ? `hero_pending_steps_${accountId}` : "hero_guest_steps";
}

/** It is kept for the tab, so that a reload or a visit to another page loses no step. */
export function keepTrail(accountId: string | undefined, trail: TrailStep[]): void {
  writeOptional("sessionStorage", slotOf(accountId), JSON.stringify(trail));
}

export function keptTrail(accountId: string | undefined): TrailStep[] {
  return z.array(printSchema).safeParse(readOptionalJson("sessionStorage", slotOf(accountId))).data ?? [];
}
