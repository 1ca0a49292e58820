import { describe, expect, test } from "vitest";
import { DRAFTERS } from "../../../lib/bots/daily-draft/drafters.ts";
import { draftSimulation } from "../../../lib/bots/daily-draft/simulation.ts";
import { legalMoves, positionAfter, scoreOf } from "../../../lib/game/engine/position.ts";
import { playBattles } from "../../../lib/game/engine/solver/playout.ts";
import type { Config } from "../../../lib/game/kernel/definition.ts";
import { fastRandom } from "../../../lib/game/kernel/fast-random.ts";
import { at, hasDuplicates, range } from "../../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { DAY_MS, HOUR_MS } from "../../../lib/game/kernel/time.ts";
import { dailyDraftChecks } from "../../../lib/game/modes/daily-draft/checks.ts";
import { dealDraft } from "../../../lib/game/modes/daily-draft/deal.ts";
import { draftedHand, mostToSpend } from "../../../lib/game/modes/daily-draft/picks.ts";
import {
  type DraftDeal,
  type DraftTry,
  dailyDraftSlice,
  draftDealSchema,
  draftSecrets,
  type OfferedCard,
} from "../../../lib/game/modes/daily-draft/state.ts";
import {
  costOfPicks,
  draftBoardScore,
  hasScoredTry,
  readDraftBoardScore,
} from "../../../lib/game/modes/daily-draft/status.ts";
import { view } from "../../../lib/game/play/player.ts";
import { printedHand } from "../../../lib/game/systems/formats/deal.ts";
import { findFormat } from "../../../lib/game/systems/formats/offer.ts";
import { aidClosedBy } from "../../../lib/game/systems/review/aid.ts";
import { dayOf, msUntilNextDay } from "../../../lib/game/systems/wallet/daily.ts";
import { runSimulation } from "../../../scripts/harness/simulating.ts";
import { adventurer } from "../../support/adventurer.ts";
import { configWith, must, NOW } from "../../support/game.ts";

function dealOf(config: Config, day: number) {
  return dealDraft(config, day, { ...fastRandom(day), seed: () => `seed ${day}` });
}

function drafter(config = configWith()) {
  const game = adventurer(config);
  const latest = () => must(dailyDraftSlice.read(game.state).latest);
  const act = (type: string, fields = {}) => game.send({ type: `dailyDraft.${type}`, tryId: latest().id, ...fields });
  const start = (scored = hasScoredTry(game.state, game)) =>
    game.send({ type: "dailyDraft.start", day: dayOf(game), scored });
  async function pickAll() {
    while (latest().offer) await act("pick", { cardId: DRAFTERS.good(latest(), fastRandom(1) as never).id });
  }
  /** Against a rival whose numbers are all 0. */
  async function win() {
    await act("fight");
    for (const card of game.battle().hands[1])
      Object.assign(card, { stats: [0, 0, 0, 0], ability: undefined, trait: undefined });
    for (const card of game.battle().hands[0]) card.stats = [30, 30, 30, 30];
    if (game.battle().ruleset) must(game.battle().ruleset).special = [];
    return game.playOut();
  }
  async function winAll() {
    const before = game.state.balance;
    await start();
    await pickAll();
    while (latest().rival) await win();
    return game.state.balance - before;
  }
  const aid = () => aidClosedBy(game.state, game.now);
  return Object.assign(game, { latest, act, start, pickAll, win, winAll, aid });
}

describe("the deal", () => {
  /** Every deck that legal picks lead to. */
  function decksOf({ terms, offers }: DraftDeal, picks: OfferedCard[] = []): OfferedCard[][] {
    const offer = offers[picks.length];
    if (!offer) return [picks];
    const legal = offer.filter(({ cost }) => cost <= mostToSpend({ terms, picks }));
    if (legal.length === 0) throw new Error("a dead end");
    return legal.flatMap((card) => decksOf({ terms, offers } as DraftDeal, [...picks, card]));
  }

  test("no picks lead to a dead end or past the cap, in any format, and with few cards", () => {
    const everyFormat = configWith((config) => {
      config.dailyDraft.formatIds = ["classic", ...config.formats.map(({ id }) => id)];
    });
    const fewCards = configWith(({ cards }) => {
      for (const card of cards) card.retired = card.id > 17;
    });
    for (const config of [everyFormat, fewCards])
      for (const day of range(21)) {
        const deal = draftDealSchema.parse(dealOf(config, day));
        const ids = deal.offers.flat().map(({ id }) => id);
        expect(hasDuplicates(ids)).toBe(false);
        expect(config.cards.filter(({ id, retired }) => retired && ids.includes(id))).toEqual([]);
        const dearest = Math.max(...decksOf(deal).map((picks) => costOfPicks({ picks })));
        expect(dearest).toBeLessThanOrEqual(deal.terms.format.costCap ?? Infinity);
      }
  });

  test("the cap and the traits make choices, and a deck plays as its format deals it", () => {
    const config = configWith();
    for (const day of range(10)) {
      const deal = must(dealOf(config, day));
      const decks = decksOf(deal);
      const hands = decks.map((picks) => draftedHand(deal.terms, picks));
      expect(decks.length).toBeLessThan(3 ** 5);
      expect(new Set(hands.map((hand) => hand.find(({ trait }) => trait)?.element)).size).toBeGreaterThan(3);
      const format = must(findFormat(config, at(config.dailyDraft.formatIds, day % 5)));
      const ids = at(decks, 0).map(({ id }) => id);
      expect(hands[0]).toEqual(printedHand(config, format, ids));
    }
  });

  test("a format with too few cards stops a publish, and is refused where it is stored already", async () => {
    const config = configWith(({ formats, dailyDraft }) => {
      at(formats, 0).costCap = 5;
      dailyDraft.formatIds = ["standard"];
    });
    for (const card of config.cardCosts) card.cost += 1;
    const problems = dailyDraftChecks.problems?.flatMap((check) => [...check(config, config, NOW)]);
    expect(problems).toMatchObject([{ code: "draft_too_few_cards" }]);
    const game = drafter(config);
    expect(await game.start()).toBe("draft_not_dealt");
    expect(hasScoredTry(game.state, game)).toBe(true);
  });

  test("with the same play, a good drafter wins a third more battles than a random one", () => {
    const [config, dice] = [configWith(), fastRandom(7)];
    const wins = { good: 0, random: 0 };
    for (const day of range(120)) {
      const { terms, offers, rivals } = must(dealOf(config, day));
      for (const name of ["good", "random"] as const) {
        const picks: OfferedCard[] = [];
        for (const offer of offers) picks.push(DRAFTERS[name]({ terms, picks, offer } as DraftTry, dice as never));
        for (const { hand, ruleset } of rivals) {
          const played = playBattles([draftedHand(terms, picks), hand], ruleset, { exactFrom: [4], sight: 1 }, dice);
          wins[name] += played.asFirst + played.asSecond;
        }
      }
    }
    expect(wins.good / wins.random).toBeGreaterThan(4 / 3);
  });

  test("the simulation gives both drafters' scores", async () => {
    const report = await runSimulation(draftSimulation, configWith(), 1, "1");
    expect(report).toMatchObject({ runs: 1, finished: 1, violations: 0 });
    expect(Math.min(must(report.means["score.good"]), must(report.means["score.random"]))).toBeGreaterThan(0);
  });
});

describe("a try", () => {
  test("shows one offer at a time, and takes only a card of it that leaves enough", async () => {
    const game = drafter();
    await game.start();
    const { offers, seed } = must(draftSecrets.read(game.state).deal);
    expect(game.latest()).toMatchObject({ offer: offers[0], picks: [] });
    expect(JSON.stringify(view(game.state))).not.toContain(seed);
    expect(await game.act("pick", { cardId: at(at(offers, 1), 0).id })).toBe("draft_moved_on");
    expect(await game.act("fight")).toBe("draft_moved_on");

    const dearest = at(
      at(offers, 0).toSorted((a, b) => b.cost - a.cost),
      0,
    );
    const { terms } = dailyDraftSlice.edit(game).latest as DraftTry;
    terms.format.costCap = dearest.cost + 4 * terms.reserve - 1;
    expect(await game.act("pick", { cardId: dearest.id })).toBe("draft_too_dear");
    terms.format.costCap += 1;
    await game.act("pick", { cardId: dearest.id });
    expect(game.latest()).toMatchObject({ offer: offers[1], picks: [dearest] });
    expect(await game.act("pick", { cardId: dearest.id })).toBe("draft_moved_on");
  });

  test("scores and pays each battle as it ends, once a day, and gives no hero experience", async () => {
    const game = drafter();
    await game.start();
    await game.pickAll();
    const events = await game.win();
    const points = scoreOf(positionAfter(game.battle()), 0) + 20;
    const [entry] = eventsOf(events, "board.scored");
    expect(entry?.board).toBe(`draft.${dayOf(game)}`);
    expect(readDraftBoardScore(must(entry).score)).toEqual({ points, cost: costOfPicks(game.latest()) });
    expect(eventsOf(events, "ledger")).toMatchObject([{ reason: "dailyDraft", amount: 45 }]);
    expect(await game.start(false)).toBe("draft_running");

    await game.act("fight");
    expect(await game.act("end")).toBe("battle_running");
    await game.forfeit();
    expect(game.latest().results.map((result) => result.points)).toEqual([points, 0]);
    await game.win();
    expect([game.state.balance, game.state.growth.experience]).toEqual([100_090, {}]);
    expect(draftSecrets.read(game.state)).toEqual({});

    const { scores } = dailyDraftSlice.read(game.state);
    expect(await game.start(true)).toBe("draft_moved_on");
    await game.start();
    await game.pickAll();
    const free = await game.win();
    expect([...eventsOf(free, "board.scored"), ...eventsOf(free, "ledger")]).toEqual([]);
    expect(dailyDraftSlice.read(game.state).scores).toEqual(scores);
  });

  test("a scored try counts for goals, and a free one changes nothing but itself", async () => {
    const game = drafter();
    function goals() {
      const { battle: _battle, version: _version, secrets: _secrets, modes, ...rest } = game.state;
      return structuredClone({ ...rest, modes: { ...modes, dailyDraft: null } });
    }
    const before = goals();
    await game.winAll();
    const scored = goals();
    expect(scored.modes).not.toEqual(before.modes);
    await game.winAll();
    expect(goals()).toEqual(scored);
  });

  test("more points are ahead, and of equal ones the cheaper deck", () => {
    expect(draftBoardScore(41, 495)).toBeGreaterThan(draftBoardScore(40, 5));
    expect(draftBoardScore(40, 30)).toBeGreaterThan(draftBoardScore(40, 31));
  });

  test("growth plays no part even in a format that counts it, and nor does a publish halfway", async () => {
    const classic = () => configWith(({ dailyDraft }) => (dailyDraft.formatIds = ["classic"]));
    const [plain, grown] = [drafter(classic()), drafter(classic())];
    for (const { id } of grown.config.cards) grown.state.growth.experience[id] = 1000;
    for (const game of [plain, grown]) await game.start();
    for (const card of grown.config.cards) card.stats = [1, 1, 1, 1];
    for (const game of [plain, grown]) {
      await game.pickAll();
      await game.act("fight");
    }
    expect(grown.battle()).toEqual(plain.battle());
  });

  test("the same moves meet the same replies in scored tries, and not in free ones", async () => {
    async function repliesIn(scored: boolean, luck: number) {
      const game = drafter(configWith(({ ai }) => Object.assign(at(ai.levels, 2), { mistakePercent: 100 })));
      game.state.version = luck;
      await game.start();
      if (!scored) await game.act("end").then(() => game.start());
      await game.pickAll();
      await game.act("fight");
      while (!game.battle().result) {
        const { id, moves } = game.battle();
        const [move] = legalMoves(positionAfter(game.battle()));
        await game.send({ type: "battle.move", battleId: id, ply: moves.length, ...move });
      }
      return game.battle().moves;
    }
    expect(await repliesIn(true, 100)).toEqual(await repliesIn(true, 200));
    expect(await repliesIn(false, 100)).not.toEqual(await repliesIn(false, 200));
  });

  test("past midnight it counts for its own day, and leaves the next day's try and reward whole", async () => {
    const game = drafter();
    const day = dayOf(game);
    game.now += msUntilNextDay(game) - 1;
    await game.start();
    await game.pickAll();
    game.now += HOUR_MS;
    expect(await game.start(true)).toBe("draft_running");
    for (const _ of range(3)) expect(eventsOf(await game.win(), "board.scored")[0]?.board).toBe(`draft.${day}`);
    expect([game.state.balance, game.state.daily[0]?.day]).toEqual([100_135, day + 1]);
    expect(await game.send({ type: "dailyDraft.start", day, scored: true })).toBe("draft_moved_on");
    expect(await game.winAll()).toBe(135);
    expect(dailyDraftSlice.read(game.state).scores.map((score) => score.day)).toEqual([day + 1, day]);
  });

  test("a clock that goes back gives no second scored try or reward", async () => {
    const game = drafter();
    expect(await game.winAll()).toBe(135);
    game.now -= 3 * DAY_MS;
    expect(await game.start(true)).toBe("draft_moved_on");
    game.now = NOW;
    expect(await game.start(true)).toBe("draft_moved_on");
    expect(await game.winAll()).toBe(0);
  });

  test("aid is closed until it is ended or its time runs out, and never by a free try", async () => {
    const game = drafter();
    await game.start();
    await game.pickAll();
    await game.win();
    const from = { ...game.battle(), moves: [] };
    expect(game.aid()).toBe("draft_unaided");
    expect(await game.send({ type: "practice.start", level: 1, from })).toBe("draft_unaided");
    await game.act("end");
    expect(game.aid()).toBeUndefined();
    await game.start();
    expect([game.latest().scored, game.aid()]).toEqual([false, undefined]);

    game.now += DAY_MS;
    await game.start();
    await game.pickAll();
    await game.act("fight");
    game.now += DAY_MS - 1;
    expect(game.aid()).toBe("draft_unaided");
    game.now += 1;
    expect(game.aid()).toBeUndefined();
    expect(eventsOf(await game.playOut(), "board.scored")).toEqual([]);
    expect(await game.act("fight")).toBe("draft_moved_on");
    await game.start();
    expect(game.latest()).toMatchObject({ scored: true, picks: [] });
  });

  test("a guest who signs up halfway has the account's try, and one day's reward between the two", async () => {
    const [guest, account] = [drafter(), drafter()];
    guest.state.balance = 1000;
    await guest.start();
    await guest.pickAll();
    await guest.win();
    const events = await account.send({ type: "carry.guest", guest: guest.state });
    expect(eventsOf(events as [], "carry.done")[0]?.left).toEqual([{ part: "draft", why: "unfinished", count: 1 }]);
    expect([hasScoredTry(account.state, account), account.aid()]).toEqual([true, undefined]);
    expect(await account.winAll()).toBe(90);
  });
});
