import { afterEach, beforeEach, expect, test } from "vitest";
import { outcomeFor, positionAfter } from "../../../lib/game/engine/position.ts";
import { publishConfig, type User } from "../../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../../scripts/harness/in-process.ts";
import { liveOf, playMoves } from "../../support/live.ts";

let host: TestHost;
let [ann, bob, cat]: User[] = [];
beforeEach(async () => {
  host = await openHost();
  [ann, bob, cat] = [await host.client.signUp(), await host.client.signUp(), await host.client.owner()];
});
afterEach(() => host.close());

const reprice = (cost: number) => publishConfig(cat, ({ cardCosts }) => Object.assign(cardCosts[0], { cost }));

test("Standard has its own queue and rating, and both sides keep its rules to the end", async () => {
  await liveOf(cat).queue();
  expect((await liveOf(ann).queue("standard")).body.offer).toMatchObject({ format: "standard", others: 0 });
  await liveOf(bob).queue("standard");
  await playMoves(ann, bob, 9);
  const outcomes = [];
  for (const user of [ann, bob]) {
    const { replay, result } = await liveOf(user).match();
    expect(replay.ruleset?.formatId).toBe("standard");
    expect(result?.outcome).toBe(outcomeFor(positionAfter(replay), 0));
    expect((await user.player()).modes.ranked).toMatchObject({ standing: null, standard: { standing: { played: 1 } } });
    expect((await user.call("/player/battles")).body.items[0].replay).toEqual(replay);
    outcomes.push(result?.outcome);
  }
  expect(outcomes.sort()).toEqual(["loss", "win"]);
});

test("the week's battle is paid and unrated, and its end closes the queue but not a rematch", async () => {
  await publishConfig(cat, ({ formats }) => formats.map((format) => Object.assign(format, { tiles: 3 })));
  const { id: format, endsAt } = (await host.client.call("/formats")).body.formats[2];
  host.clock.now = endsAt - 1;
  await liveOf(ann).queue(format);
  await liveOf(bob).queue(format);
  await playMoves(ann, bob, 9);
  const { id, replay, result } = await liveOf(ann).match();
  expect(result).toMatchObject({ rated: null, paid: result?.outcome === "win" ? 30 : 5 });

  await liveOf(cat).queue(format);
  host.clock.now = endsAt;
  expect((await liveOf(cat).poll()).offer).toMatchObject({ lapsed: true, refusal: { code: "format_closed" } });
  expect((await liveOf(cat).queue(format)).body.code).toBe("format_closed");
  await reprice(99);
  await liveOf(bob).rematch(id);
  const again = (await liveOf(ann).rematch(id)).body.match;
  expect(again).toMatchObject({ kind: "rematch", replay: { hands: replay.hands, ruleset: replay.ruleset, moves: [] } });
});

test("an invitation sets the format, and outlasts a repricing that its sender's deck does not fit", async () => {
  const classic = await liveOf(ann).invite();
  const code = await liveOf(ann).invite("standard");
  expect(code).not.toBe(classic);
  expect((await bob.call(`/live/invitations/${code}`)).body.format).toBe("standard");
  await reprice(99);
  expect((await liveOf(ann).poll()).offer).toMatchObject({ lapsed: true, refusal: { code: "deck_over_cap" } });
  expect((await liveOf(bob).accept(code)).body.code).toBe("deck_over_cap");
  await reprice(1);
  expect((await liveOf(bob).accept(code)).body.match).toBeNull();
  expect((await liveOf(ann).match()).replay.ruleset?.formatId).toBe("standard");
});
