import { afterEach, expect, test, vi } from "vitest";
import { withOwnSeed } from "../../lib/client/fairness/own-seed.ts";
import { chooserOf, seenSeed } from "../../lib/client/fairness/seen-seeds.ts";
import type { GameHost, Player } from "../../lib/client/host.ts";
import { Refused } from "../../lib/client/refused.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import type { Command } from "../../lib/game/play/commands.ts";
import { view } from "../../lib/game/play/player.ts";
import { isIdle } from "../../lib/game/publishing/odds/verify.ts";
import { must } from "../support/game.ts";
import { keeper } from "../support/heroes.ts";

afterEach(() => vi.unstubAllGlobals());

const PULL: Command = { type: "shop.pull", packId: "hero", count: 1 };

function deviceStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
  };
}

const moveTo = (localStorage: object) => vi.stubGlobal("window", { localStorage });

/** An account behind a line that can lose its next answer or forge its next command. */
function account() {
  const [game, id] = [keeper(), crypto.randomUUID()];
  const player = () => ({ ...view(game.state), account: { id, email: "" } }) as Player;
  const line = { losesAnswer: false, forged: {} };
  let queue: Promise<unknown> = Promise.resolve();
  const host: GameHost = {
    load: async () => player(),
    send(command) {
      const answer = queue.then(async () => {
        const { losesAnswer, forged } = line;
        Object.assign(line, { losesAnswer: false, forged: {} });
        const events = await game.send({ ...command, ...forged });
        if (losesAnswer) throw new Refused("unconfirmed");
        if (typeof events === "string") throw new Refused(events as "busy");
        return { events, player: player() };
      });
      queue = answer.catch(() => {});
      return answer;
    },
  };
  async function openTab() {
    const tab = withOwnSeed(host);
    await tab.load();
    return tab;
  }
  const chooser = () => chooserOf(id, player().fairness);
  const seedNumber = () => game.state.drawSeed.seedNumber;
  moveTo(deviceStorage());
  return { game, id, player, line, openTab, chooser, seedNumber };
}

test.each<Command>([PULL, { type: "gear.pull", count: 1 }, { type: "minigames.spin", stake: 5 }])(
  "before the first $type the browser notes the server's hash and then sets its own seed, once",
  async (command) => {
    const { id, player, openTab, chooser, seedNumber } = account();
    const { nextSeedHash } = player().fairness;
    const tab = await openTab();
    expect([seenSeed(id, 2), chooser()]).toEqual([{ seedHash: nextSeedHash }, "server"]);
    expect((await tab.send(command)).events).toContainEqual(expect.objectContaining({ seedHash: nextSeedHash }));
    await tab.send(command);
    expect([seedNumber(), chooser()]).toEqual([2, "browser"]);
  },
);

test("other commands set no seed, and setting one leaves the offer to carry a guest's game open", async () => {
  const { game, openTab, seedNumber } = account();
  const tab = await openTab();
  await tab.send({ type: "profile.set", nickname: "Kim" });
  expect(seedNumber()).toBe(1);
  await expect(tab.send({ ...PULL, packId: "none" })).rejects.toThrow("unknown_pack");
  expect([seedNumber(), game.state.balance, game.state.welcome?.balance]).toEqual([2, 100_000, 1000]);
});

test("an account that has drawn under the server's seed leaves it", async () => {
  const { game, openTab, chooser } = account();
  await game.send(PULL);
  await (await openTab()).send(PULL);
  expect(chooser()).toBe("browser");
});

test("two tabs that pull at once, and a third that has not heard, set one seed", async () => {
  const { openTab, chooser, seedNumber } = account();
  const [first, second, third] = [await openTab(), await openTab(), await openTab()];
  await Promise.all([first.send(PULL), second.send(PULL)]);
  await third.send(PULL);
  expect([seedNumber(), chooser()]).toEqual([2, "browser"]);
});

test("a lost answer buys nothing, and the browser still knows its seed", async () => {
  const { game, line, openTab, chooser, seedNumber } = account();
  const tab = await openTab();
  line.losesAnswer = true;
  await expect(tab.send(PULL)).rejects.toThrow("unavailable");
  expect(game.state.balance).toBe(100_000);
  await tab.send(PULL);
  expect([seedNumber(), chooser()]).toEqual([2, "browser"]);
});

test("a second device sets its own, and one that lost the race raises no false alarm", async () => {
  const { id, player, openTab, chooser, seedNumber } = account();
  const [phone, desk] = [deviceStorage(), deviceStorage()];
  moveTo(desk);
  const late = await openTab();
  moveTo(phone);
  await (await openTab()).send(PULL);
  const ofPhone = player().fairness;
  moveTo(desk);
  await late.send(PULL);
  expect([seedNumber(), chooser(), chooserOf(id, ofPhone)]).toEqual([3, "browser", "unknown"]);
  expect(seenSeed(id, 2)).toMatchObject({ seedHash: ofPhone.seedHash, clientSeed: ofPhone.clientSeed });
});

test("a typed seed is kept, and vouches for nothing when it is typed again", async () => {
  const { player, openTab, chooser } = account();
  const tab = await openTab();
  for (const expected of ["browser", "unknown"]) {
    await tab.send({ type: "shop.rotateSeed", clientSeed: "lucky" });
    await tab.send(PULL);
    expect([player().fairness.clientSeed, chooser()]).toEqual(["lucky", expected]);
  }
});

test("a browser that can store nothing sets one seed a visit", async () => {
  const { openTab, chooser, seedNumber } = account();
  moveTo({});
  const tab = await openTab();
  for (const command of [PULL, PULL]) await tab.send(command);
  expect([seedNumber(), chooser()]).toEqual([2, "browser"]);
});

test("a seed that the server swapped is not drawn under, and is not hidden as an idle one", async () => {
  const { game, id, line, openTab, chooser, seedNumber } = account();
  const tab = await openTab();
  line.forged = { clientSeed: "the server's" };
  const { nextServerSeed: serverSeed } = game.state.drawSeed;
  const { events } = await tab.send(PULL);
  expect([seedNumber(), chooser()]).toEqual([3, "browser"]);
  expect(eventsOf(events, "draw")[0]?.clientSeed).toBe(seenSeed(id, 3).offered);

  const seen = seenSeed(id, 2);
  const unused = {
    firstNonce: 0,
    nextNonce: 0,
    firstChanceNonce: 0,
    nextChanceNonce: 0,
    openingPity: {},
    closingPity: {},
  };
  const seed = { ...unused, seedNumber: 2, revealedAt: 0, serverSeed, seedHash: must(seen.seedHash) };
  expect(["the server's", must(seen.offered)].map((clientSeed) => isIdle({ ...seed, clientSeed }, seen))).toEqual([
    false,
    true,
  ]);
});
