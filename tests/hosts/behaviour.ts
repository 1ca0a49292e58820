import { describe, expect, test } from "vitest";
import type { CommandOutcome, Player } from "../../lib/client/host.ts";
import { legalMoves, positionAfter, scoreOf } from "../../lib/game/engine/position.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { coachSlice } from "../../lib/game/modes/coach/state.ts";
import { dailyDraftSlice } from "../../lib/game/modes/daily-draft/state.ts";
import { findOffer } from "../../lib/game/systems/shop/table.ts";
import { sampleDrill } from "../support/drills.ts";
import { cardCount, configWith, must, NOW, ONLY_BRONZE, packOf } from "../support/game.ts";

/** One tab or device. A refused command gives its code. */
export interface Device {
  load(): Promise<Player>;
  send(command: unknown): Promise<CommandOutcome & { code?: string; params?: object }>;
}

export interface HostUnderTest {
  setConfig(config: Config): Promise<unknown>;
  newPlayer(): Promise<[Device, Device]>;
}

const pull = (packId: string, count = 1, terms?: string) => ({ type: "shop.pull", packId, count, terms });

function nextMove(player: Player) {
  const battle = must(player.battle);
  return {
    type: "battle.move",
    battleId: battle.id,
    ply: battle.moves.length,
    ...legalMoves(positionAfter(battle))[0],
  };
}

async function playOut(device: Device) {
  let player = await device.load();
  while (!player.battle?.result) player = must((await device.send(nextMove(player))).player);
  return player;
}

async function expectRefusal(device: Device, command: unknown, code: string) {
  const before = await device.load();
  const answer = await device.send(command);
  expect(answer.code).toBe(code);
  expect(await device.load()).toEqual(before);
  return answer;
}

/** What every host must do, whether it is a browser's storage or a server. */
export function describeBehaviour(host: () => HostUnderTest) {
  async function begin(edit?: (config: Config) => unknown) {
    await host().setConfig(configWith(edit));
    return host().newPlayer();
  }
  const withBalance = (balance: number) => (config: Config) =>
    Object.assign(config.economy, { startingBalance: balance });

  test("a draft begun on one device goes on from another, and has one scored try", async () => {
    const [phone, desk] = await begin();
    // A pull is tallied under the host's own day.
    const day = (await phone.send(pull("hero"))).player.daily[0]?.day;
    const start = { type: "dailyDraft.start", day, scored: true };
    const [card] = must(dailyDraftSlice.read((await phone.send(start)).player).latest?.offer);
    const pick = { type: "dailyDraft.pick", tryId: 1, cardId: card?.id };
    expect(dailyDraftSlice.read((await desk.send(pick)).player).latest?.picks).toEqual([card]);
    for (const stale of [pick, start]) await expectRefusal(phone, stale, "draft_moved_on");
  });

  describe("shop", () => {
    test("a new player has 1,000 SNS and the five starter cards, and sees no secret seed", async () => {
      const player = await (await begin())[0].load();
      expect(player).toMatchObject({
        version: 0,
        balance: 1000,
        deck: [1, 11, 21, 31, 41],
        pity: { hero: 0, gold: 0 },
      });
      expect(player.cards).toEqual([1, 11, 21, 31, 41].map((cardId) => ({ cardId, rarity: "bronze", count: 1 })));
      expect(JSON.stringify(player)).not.toContain("serverSeed");
    });

    test("ten cards cost the price of nine, and each one drawn is in the collection", async () => {
      const [device] = await begin();
      const { events, player } = await device.send(pull("hero", 10));
      expect(player).toMatchObject({ version: 1, balance: 100 });
      expect(cardCount(player)).toBe(15);
      expect(eventsOf(events, "draw").map(({ nonce }) => nonce)).toEqual(range(10));
      for (const { cardId, rarity } of eventsOf(events, "draw")) {
        expect(player.cards).toContainEqual(expect.objectContaining({ cardId, rarity }));
      }
      expect(await device.load()).toEqual(player);
    });

    test("a tab left open and another device both count", async () => {
      const [old, other] = await begin();
      await old.load();
      const drawn = must(eventsOf((await other.send(pull("hero"))).events, "draw")[0]);
      await other.send({ type: "deck.place", cardId: 41, slot: 0 });
      await old.send(pull("hero"));
      const { player } = await old.send({ type: "deck.place", cardId: 31, slot: 1 });
      expect(player).toMatchObject({ balance: 800, deck: [41, 31, 21, 11, 1] });
      expect(cardCount(player)).toBe(7);
      expect(player.cards).toContainEqual(expect.objectContaining({ cardId: drawn.cardId }));
    });

    test("50 pulls at once with funds for one give one card and one charge", async () => {
      const devices = await begin(withBalance(100));
      const answers = await Promise.all(range(50).map((index) => must(devices[index % 2]).send(pull("hero"))));
      expect(answers.filter(({ code }) => code === "insufficient_sns")).toHaveLength(49);
      const player = await devices[0].load();
      expect([player.balance, cardCount(player)]).toEqual([0, 6]);
    });

    test("a pull with one SNS too few changes nothing", async () => {
      const [device] = await begin(withBalance(99));
      expect((await expectRefusal(device, pull("hero"), "insufficient_sns")).params).toEqual({ missing: 1 });
    });

    test("a ten-pull three draws short of pity gives the card, and the rest count toward the next", async () => {
      const [device] = await begin((config) => {
        withBalance(5000)(config);
        packOf(config, "hero").rates = ONLY_BRONZE;
      });
      for (const count of [10, 10, 1, 1, 1, 1, 1, 1, 1]) await device.send(pull("hero", count));
      expect((await device.load()).pity.hero).toBe(27);
      const draws = eventsOf((await device.send(pull("hero", 10))).events, "draw");
      expect(draws.map(({ rarity }) => rarity)).toEqual(range(10).map((index) => (index === 2 ? "gold" : "bronze")));
      const player = await device.load();
      expect(player.cards).toContainEqual({ cardId: draws[2]?.cardId, rarity: "gold", count: 1 });
      expect(player.pity).toMatchObject({ hero: 7, silver: 0 });
    });

    test.each([
      ["price", { price: 120 }],
      ["rate", { rates: ONLY_BRONZE }],
    ])("a pull on the old terms is refused after a %s changes, with the new terms", async (_, change) => {
      const [device] = await begin();
      const changed = configWith((config) => Object.assign(packOf(config, "hero"), change));
      const [shown, current] = [configWith(), changed].map((config) => must(findOffer(config, "hero", NOW)));
      await host().setConfig(changed);
      const { params } = await expectRefusal(device, pull("hero", 1, shown?.terms), "stale_terms");
      expect(params).toMatchObject({ terms: current?.terms, price: current?.pack.price });
      expect((await device.send(pull("hero", 1, current?.terms))).player.balance).toBe(1000 - must(current).pack.price);
    });

    test("the Bronze Pack stops at 30 draws a day", async () => {
      const [device] = await begin();
      for (const count of [10, 10, 1]) await device.send(pull("bronze", count));
      expect((await expectRefusal(device, pull("bronze", 10), "daily_limit")).params).toEqual({ left: 9 });
    });
  });

  describe("battle", () => {
    test("it continues on another device, and pays by its score", async () => {
      const [first, second] = await begin();
      const { player: started } = await first.send({ type: "battle.start" });
      const { player: moved } = await first.send(nextMove(started));
      expect((await second.load()).battle).toEqual(moved.battle);
      const { battle, balance } = await playOut(second);
      const score = scoreOf(positionAfter(must(battle)), 0);
      const [outcome, paid] = score > 5 ? ["win", 30] : score === 5 ? ["draw", 15] : ["loss", 5];
      const change = must(battle?.result?.rated).change;
      expect(battle?.result).toEqual({ outcome, paid, capped: false, rated: { rating: 1000 + change, change } });
      expect(Math.sign(change)).toBe(Math.sign(score - 5));
      expect(balance).toBe(1000 + paid);
    });

    test("a format deals its rules, and one that is closed or that the deck does not fit is refused", async () => {
      const start = { type: "battle.start", format: "standard" };
      const [device] = await begin();
      await expectRefusal(device, { ...start, format: "nothing" }, "format_closed");
      await device.send(start);
      const { battle } = await playOut(device);
      expect(battle).toMatchObject({ ruleset: { formatId: "standard" }, result: { rated: expect.anything() } });
      await host().setConfig(
        configWith(({ formats, cardCosts }) => {
          Object.assign(formats[0], { costCap: 30, noTraitAllowance: 0 });
          for (const priced of cardCosts) priced.cost = priced.id % 10 === 1 ? 7 : 1;
        }),
      );
      expect((await expectRefusal(device, start, "deck_over_cap")).params).toEqual({ cost: 35, cap: 30 });
    });

    test("stale and illegal moves change nothing", async () => {
      const [device] = await begin();
      const { player: started } = await device.send({ type: "battle.start" });
      const first = nextMove(started);
      const next = nextMove((await device.send(first)).player);
      await expectRefusal(device, first, "stale_move");
      await expectRefusal(device, { ...next, battleId: 7 }, "stale_move");
      await expectRefusal(device, { ...next, cell: first.cell }, "illegal_move");
      await expectRefusal(device, { ...next, hand: first.hand }, "illegal_move");
      await expectRefusal(device, { type: "battle.start" }, "battle_running");
    });

    test("the same move from two devices at once is played once", async () => {
      const devices = await begin();
      const move = nextMove((await devices[0].send({ type: "battle.start" })).player);
      const answers = await Promise.all([...devices, ...devices].map((device) => device.send(move)));
      expect(answers.map(({ code }) => code).sort()).toEqual(["stale_move", "stale_move", "stale_move", undefined]);
    });

    test("a forfeit pays nothing, and a rematch keeps the hands and swaps the start", async () => {
      const [device] = await begin();
      const before = must((await device.send({ type: "battle.start" })).player.battle);
      const { player } = await device.send({ type: "battle.forfeit", battleId: before.id });
      expect(player).toMatchObject({
        balance: 1000,
        record: { losses: 1 },
        battle: { result: { outcome: "forfeit" } },
      });
      await expectRefusal(device, { type: "battle.forfeit", battleId: before.id }, "stale_move");
      const { battle } = (await device.send({ type: "battle.start", rematch: true })).player;
      expect(battle).toMatchObject({ hands: before.hands, first: 1 - before.first, result: null });
    });

    test("it keeps the pay that it began with, and pays nothing past the day's cap", async () => {
      const payAll = (amount: number) => (config: Config) =>
        Object.assign(config.battle, { paidPerDay: 1, pay: { win: amount, draw: amount, loss: amount } });
      const [device] = await begin(payAll(7));
      await device.send({ type: "battle.start" });
      await host().setConfig(configWith(payAll(9)));
      expect((await playOut(device)).balance).toBe(1007);
      await device.send({ type: "battle.start" });
      expect(await playOut(device)).toMatchObject({ balance: 1007, battle: { result: { paid: 0, capped: true } } });
    });
  });

  test("a nickname and an avatar are set one at a time, and show on another device", async () => {
    const [device, other] = await begin();
    await device.send({ type: "profile.set", nickname: " <b>달토끼</b> " });
    await other.send({ type: "profile.set", avatar: 21 });
    expect(await device.load()).toMatchObject({ nickname: "<b>달토끼</b>", avatar: 21 });
    await expectRefusal(device, { type: "profile.set", avatar: 10 }, "card_not_owned");
    for (const nickname of ["", "x".repeat(21), "a\nb", "\u202eevil", "\u3164", "\u200b"])
      await expectRefusal(device, { type: "profile.set", nickname }, "invalid_request");
  });

  test("a drill shows on another device, where a best move answers it once", async () => {
    const [device, other] = await begin();
    const { code, best } = sampleDrill("hosts", 2);
    await Promise.all([device, other].map((each) => each.send({ type: "coach.collect", codes: [code] })));
    expect(coachSlice.read(await other.load()).drills).toMatchObject([{ code }]);
    const answer = { type: "coach.answer", code, ...best.at(-1) };
    expect((await other.send(answer)).events).toEqual([{ type: "coach.answered", right: true, days: 1 }]);
    await expectRefusal(device, answer, "drill_not_due");
  });

  test("bad commands are refused with their codes, and change nothing", async () => {
    const [device] = await begin();
    const deck = (...cardIds: unknown[]) => ({ type: "deck.set", cardIds });
    const cases: [unknown, string][] = [
      [null, "invalid_request"],
      [[], "invalid_request"],
      [{ type: "shop.steal" }, "invalid_request"],
      [{ type: "constructor" }, "invalid_request"],
      [{ ...pull("hero"), cardId: 10 }, "invalid_request"],
      [{ ...pull("hero"), refused: true }, "invalid_request"],
      ...[0, -1, 2, 1.5, "10"].map((count): [unknown, string] => [{ ...pull("hero"), count }, "invalid_request"]),
      ...["platinum", "__proto__", "", "hero\u0000"].map((id): [unknown, string] => [pull(id), "unknown_pack"]),
      [deck(1, 11, 21, 31), "invalid_request"],
      [deck(1, 1, 21, 31, 41), "duplicate_card"],
      [deck(10, 11, 21, 31, 41), "card_not_owned"],
      [deck(999, 11, 21, 31, 41), "unknown_card"],
      [{ type: "deck.place", cardId: 1, slot: 5 }, "invalid_request"],
      [{ type: "battle.move", battleId: 1, ply: 0, hand: 0, cell: 9 }, "invalid_request"],
      [{ type: "battle.move", battleId: 1, ply: 0, hand: 0, cell: 0 }, "no_battle"],
      [{ type: "battle.start", rematch: true }, "no_battle"],
    ];
    for (const [command, code] of cases) await expectRefusal(device, command, code);
  });
}
