import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gatherEvidence } from "../../lib/client/fairness/evidence.ts";
import { KEPT_BATTLES } from "../../lib/client/history/guest-history.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { isClean, verifySeed } from "../../lib/game/publishing/odds/verify.ts";
import { editionsOf } from "../../lib/game/systems/bundle/check.ts";
import type { User } from "../../scripts/harness/client.ts";
import { ENGINES, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { config, fresh, veteran } from "../support/carry-over.ts";
import { routeReaderOf } from "../support/fairness.ts";
import { forfeitRanked } from "../support/ranked.ts";

const PULL = { type: "shop.pull", packId: "bronze", count: 1 };
const ROTATE = { type: "shop.rotateSeed" };
const carrying = (edits: object, more = {}) => ({
  type: "carry.guest",
  guest: { ...fresh("guest"), ...edits },
  ...more,
});

describe.each(ENGINES)("carrying a guest's game on %s", (engine) => {
  let host: TestHost;
  beforeAll(async () => {
    host = await openHost(engine);
    host.clock.now = veteran.now;
  });
  afterAll(() => host.close());

  async function playerAfter(...commands: object[]) {
    const user = await host.client.signUp();
    for (const command of commands) expect((await user.command(command)).status).toBe(200);
    return user;
  }

  async function historyOf(user: User, limit: number, before = ""): Promise<object[]> {
    const { items, next } = (await user.call(`/player/battles?limit=${limit}${before}`)).body;
    return next === null ? items : [...items, ...(await historyOf(user, limit, `&before=${next}`))];
  }

  test("its battles follow the account's own in the history, and enter no statistics or leaderboard", async () => {
    const user = await playerAfter();
    await forfeitRanked(user);
    expect((await user.command(carrying(veteran.state, { history: veteran.history }))).status).toBe(200);
    await forfeitRanked(user);
    const own = { outcome: "forfeit" };
    const carried = veteran.history.map(({ id: _, ...battle }: { id: number }) => ({ ...battle, carried: true }));
    for (const limit of [2, 7, 22]) expect(await historyOf(user, limit)).toMatchObject([own, own, ...carried]);

    const { days, cards } = (await (await host.client.owner()).call("/admin/dashboard?days=7")).body;
    expect(days.filter(({ battles }: { battles: number }) => battles > 0)).toMatchObject([{ battles: 2, wins: 0 }]);
    expect(cards.filter(({ wins }: { wins: number }) => wins > 0)).toEqual([]);
    expect((await user.call("/rankings/tower")).body).toMatchObject({ items: [] });
  });

  test("the draws of an account that pulled before it carried verify, and their seed tells of the change", async () => {
    const pity = { bronze: 7, gold: 2 };
    for (const commands of [
      [PULL, ROTATE, PULL, carrying({ pity }), PULL, ROTATE, PULL, ROTATE],
      [PULL, ROTATE, PULL, ROTATE, carrying({ pity }), ROTATE, PULL, ROTATE],
    ]) {
      const user = await playerAfter(...commands);
      const get = routeReaderOf(user);
      const seeds = (await get("GET /player/seeds")).items;
      expect(seeds.flatMap((seed: { carriedPity?: object }) => seed.carriedPity ?? [])).toEqual([
        { nonce: 2, added: pity },
      ]);
      for (const seed of seeds) {
        const evidence = { ...(await gatherEvidence(get, seed)), seen: {} };
        expect(isClean(verifySeed(evidence))).toBe(true);
        expect(isClean(verifySeed({ ...evidence, seed: { ...seed, carriedPity: undefined } }))).toBe(!seed.carriedPity);
      }
    }
  });

  test("the fullest game that can be played fits in a command", async () => {
    const byCard = (value: unknown) => Object.fromEntries(config.cards.map(({ id }) => [id, value]));
    const cared = config.cards.flatMap(({ id }) => ["affinity", "train", "rest"].map((key) => [`${key}:${id}`, 10]));
    const [today] = veteran.state.daily;
    const item = { id: "marksman-rifle", level: 5, fitted: range(7).map(() => ({ id: "x".repeat(20), level: 3 })) };
    const stash = range(config.loadout.stashRows + 30).map((key) => ({ key, item, count: 1 }));
    const guest = {
      ...veteran.state,
      cards: config.cards.flatMap((card) =>
        editionsOf(card).map((rarity) => ({ cardId: card.id, rarity, count: 999 })),
      ),
      daily: range(7).map((ago) => ({ day: today.day - ago, used: { ...today.used, ...Object.fromEntries(cared) } })),
      growth: { experience: byCard(3900), affinity: byCard(100), care: byCard(veteran.state.growth.care[98]) },
      gear: { owned: {}, worn: byCard(range(4).map(() => "amber-necklace")) },
      skins: { unlocked: [], worn: byCard("old-photograph") },
      modes: { ...veteran.state.modes, loadout: { ...veteran.state.modes.loadout, stash, lastKey: 999 } },
    };
    const [{ replay, ...battle }] = veteran.history;
    const trait = range(3).map(() => ({ effect: "strongestSides", amount: 1 }));
    const dealt = { ...replay.hands[0][0], printed: [10, 10, 10, 10], element: "monster", trait };
    const dressed = replay.hands[0].map(() => dealt);
    const tiles = range(9).map((cell) => ({ cell, element: "monster" }));
    const ruleset = { formatId: "x".repeat(32), special: ["same", "plus", "fallenAce"], tiles, tieBreak: "edges" };
    const history = range(KEPT_BATTLES).map(() => ({
      ...battle,
      replay: { ...replay, hands: [dressed, dressed], ruleset },
    }));
    await playerAfter(carrying(guest, { history }));
  });

  test("an offer that a spend had ended comes back only where the records rule out a carry", async () => {
    const silent = { type: "routine.skipTutorial" };
    const unsure = await playerAfter(silent, PULL);
    host.clock.now += DAY_MS;
    await host.rows(`update private.housekeeping set reached = to_timestamp(${host.clock.now / 1000 - 1})`);
    const spender = await playerAfter(silent, PULL);
    const carriers = [await playerAfter(carrying({ balance: 5 })), await playerAfter(carrying({}), PULL)];
    await host.rows(`update private.players set state = jsonb_set(state, '{welcome}', 'null')`);

    await host.rows(readFileSync("supabase/migrations/20261230000710_carry_offer.sql", "utf8"));
    expect((await spender.command(carrying({ balance: 2000 }))).body.player.balance).toBe(1990);
    for (const user of [unsure, ...carriers]) expect((await user.player()).welcome).toBeNull();
  });
});
