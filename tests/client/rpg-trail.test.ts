import { expect, test } from "vitest";
import { follow, footprint, nextBatch, type TrailStep } from "../../lib/client/rpg/trail.ts";
import type { Heading } from "../../lib/game/modes/rpg/grid.ts";
import { newJourney } from "../../lib/game/modes/rpg/state.ts";
import { must } from "../support/game.ts";
import { TO_FIRST_CHEST, traveller } from "../support/journeys.ts";

function trailOf(steps: string) {
  const trail: TrailStep[] = [];
  for (const direction of steps) trail.push(footprint(follow(newJourney(), trail).journey, direction as Heading));
  return trail;
}

test("a long walk reaches the host in batches, and the screen stands still while they are confirmed", async () => {
  const game = traveller();
  const trail = trailOf(`${"RL".repeat(70)}${TO_FIRST_CHEST}`);
  const shown = follow(game.journey(), trail).journey;
  for (const length of [64, 64, 15]) {
    const batch = must(nextBatch(follow(game.journey(), trail).ahead));
    expect(batch.steps).toHaveLength(length);
    await game.send(batch);
    expect(follow(game.journey(), trail).journey).toEqual(shown);
  }
  expect(game.journey()).toEqual(shown);
  expect(nextBatch(follow(game.journey(), trail).ahead)).toBeUndefined();
});

test("steps are dropped once another device has gone another way", async () => {
  const game = traveller();
  await game.walk("RU");
  expect(follow(game.journey(), trailOf("RRRU"))).toEqual({ journey: game.journey(), ahead: [] });
});
