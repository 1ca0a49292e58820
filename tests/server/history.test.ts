import { afterAll, expect, test } from "vitest";
import { positionAfter } from "../../lib/game/engine/position.ts";
import { stanceMoves } from "../../lib/game/engine/stances.ts";
import { upTo } from "../../lib/game/systems/review/replay.ts";
import { openHost } from "../../scripts/harness/in-process.ts";
import { randomBattle } from "../support/reviewing.ts";

const host = await openHost();
afterAll(() => host.close());

test("an account pages through its own finished battles, and sees no running one and nobody else's", async () => {
  const [user, other] = [await host.client.signUp(), await host.client.signUp()];
  const began = host.clock.now;
  let { battle } = (await user.command({ type: "battle.start" })).body.player;
  while (!battle.result) {
    const move = stanceMoves(positionAfter(battle), "balanced")[0];
    ({ battle } = (
      await user.command({ type: "battle.move", battleId: 1, ply: battle.moves.length, ...move })
    ).body.player);
  }
  host.clock.now += 60_000;
  const from = upTo(randomBattle("account", { rules: true }).replay, 4);
  const practice = (await user.command({ type: "practice.start", level: 5, from })).body.player.battle;
  await user.command({ type: "battle.forfeit", battleId: 2 });
  expect((await user.command({ type: "battle.start" })).status).toBe(200);

  const newest = (await user.call("/player/battles?limit=1")).body;
  expect(newest.items).toEqual([
    {
      id: newest.next,
      at: began + 60_000,
      mode: "practice",
      rival: { kind: "computer", level: 5 },
      outcome: "forfeit",
      paid: 0,
      replay: { rules: 1, ...from, moves: practice.moves, opponent: practice.opponent, presetMoves: 4, autoMoves: [] },
    },
  ]);
  const { outcome, paid, rated } = battle.result;
  expect(rated.rating - rated.change).toBe(1000);
  expect((await user.call(`/player/battles?before=${newest.next}`)).body).toMatchObject({
    items: [{ at: began, mode: "ranked", outcome, paid, rated, replay: { hands: battle.hands, moves: battle.moves } }],
    next: null,
  });
  expect((await other.call("/player/battles")).body).toEqual({ items: [], next: null });
  expect((await host.client.call("/player/battles")).status).toBe(401);
  expect((await user.call("/player/battles?limit=201")).status).toBe(400);
});
