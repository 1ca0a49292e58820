import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { countGuestBattle, guestTotals } from "../../lib/client/profile/guest-totals.ts";
import { localDay, totalsOf, zoneOffset } from "../../lib/client/profile/totals.ts";
import type { PastBattle } from "../../lib/contract/history.ts";
import { LISTED_DECKS } from "../../lib/contract/results.ts";
import { summarise } from "../../lib/contract/summarise.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS, HOUR_MS } from "../../lib/game/kernel/time.ts";
import { toTimestamp } from "../../lib/server/db/time.ts";
import { asCaller, type InTransaction } from "../../lib/server/db/transaction.ts";
import { readResults, STEP_BATTLES } from "../../lib/server/players/results.ts";
import type { User } from "../../scripts/harness/client.ts";
import { openHost } from "../../scripts/harness/in-process.ts";
import { memoryStorage } from "../support/guest.ts";
import { mixedBattles, pastBattle } from "../support/past-battles.ts";

const host = await openHost();
afterAll(() => host.close());
const { now } = host.clock;
const today = Math.floor(now / DAY_MS);
const NONE = { win: 0, draw: 0, loss: 0, forfeit: 0 };

async function accountWith(battles: PastBattle[]): Promise<User> {
  const user = await host.client.signUp();
  await user.call("/player");
  const matches = battles.map(({ id: _, ...battle }) => ({
    ...battle,
    rival: { ...battle.rival, rated: battle.rated },
    created_at: toTimestamp(battle.at),
  }));
  const history = JSON.stringify({ matches });
  await sql`select private.record_history(${user.id}, ${history}::text::jsonb, ${toTimestamp(now)})`.execute(host.db);
  return user;
}

test("results count each battle of the period once, by format and by deck, and a reset ends a rating's step", async () => {
  const user = await accountWith([
    pastBattle({ at: now - 2 * DAY_MS, rated: { rating: 1180, change: 180 } }),
    pastBattle({ at: now - DAY_MS, deck: [5, 4, 3, 2, 1], rated: { rating: 1200, change: 20 } }),
    pastBattle({ at: now - DAY_MS, outcome: "forfeit", rated: { rating: 1170, change: -30 } }),
    pastBattle({ at: now - DAY_MS, outcome: "draw", rated: { rating: 1005, change: 5 } }),
    pastBattle({ at: now, outcome: "loss", formatId: "standard", deck: [1, 2, 3, 4, 10], carried: true }),
    pastBattle({ at: now, mode: "live", rival: { kind: "person", dealt: true } }),
    pastBattle({ at: now, mode: "practice" }),
    pastBattle({ at: now, mode: "lessons" }),
  ]);
  expect((await user.call("/player/results?days=2")).body).toEqual({
    firstDay: today - 1,
    lastDay: today,
    formats: [
      { formatId: "classic", win: 2, draw: 1, loss: 0, forfeit: 1 },
      { formatId: "standard", ...NONE, loss: 1 },
    ],
    decks: [
      { cardIds: [1, 2, 3, 4, 5], win: 1, draw: 1, loss: 0, forfeit: 1 },
      { cardIds: [1, 2, 3, 4, 10], ...NONE, loss: 1 },
    ],
    deckCount: 2,
    dealt: { ...NONE, win: 1 },
    carried: 1,
    ratings: [
      { formatId: "classic", day: today - 1, before: 1180, rating: 1170, battles: 2 },
      { formatId: "classic", day: today - 1, before: 1000, rating: 1005, battles: 1 },
    ],
  });
});

test("an account sees what it has really played, and nobody else's", async () => {
  const user = await host.client.signUp();
  const empty = summarise(totalsOf([]), today - 29, today);
  expect((await user.call("/player/results")).body).toEqual(empty);
  await user.command({ type: "battle.start" });
  const { result } = (await user.command({ type: "battle.forfeit", battleId: 1 })).body.player.battle;
  expect((await user.call("/player/results")).body).toMatchObject({
    formats: [{ forfeit: 1 }],
    ratings: [{ day: today, before: 1000, rating: result.rated.rating }],
  });
  expect((await host.client.call("/player/results")).status).toBe(401);
  for (const query of ["days=0", "days=366", "days=x", "offset=900", "offset=0.5"])
    expect((await user.call(`/player/results?${query}`)).status).toBe(400);
});

test("a long history is read in steps, back to the period's start and past a guest's older battles", async () => {
  const old = (carried: boolean) => range(STEP_BATTLES).map(() => pastBattle({ at: now - 9 * DAY_MS, carried }));
  const rising = range(STEP_BATTLES + 2).map((won) =>
    pastBattle({ at: now, rated: { rating: 1001 + won, change: 1 } }),
  );
  const user = await accountWith([...old(false), ...rising.slice(0, 1), ...old(true), ...rising.slice(1)]);
  const caller = { id: user.id, email: user.email };
  let steps = 0;
  const inTransaction: InTransaction = (work) => {
    steps++;
    return asCaller(host.db, caller, work);
  };
  expect(await readResults(inTransaction, { caller, now }, { days: 7, offset: 0 })).toMatchObject({
    decks: [{ win: rising.length }],
    carried: 0,
    ratings: [{ before: 1000, rating: 1000 + rising.length, battles: rising.length }],
  });
  // The whole history would take four.
  expect(steps).toBe(3);
  expect((await user.call("/player/results")).body).toMatchObject({
    decks: [{ win: rising.length + 2 * STEP_BATTLES }],
    carried: STEP_BATTLES,
  });
});

describe("a guest and an account with the same battles", () => {
  const battles = mixedBattles(150, now + 30 * HOUR_MS, 5.5);
  let user: User;
  beforeAll(async () => {
    user = await accountWith(battles);
  });
  afterAll(() => void vi.unstubAllEnvs());

  test.each(["Asia/Kathmandu", "Pacific/Honolulu"])("get the same figures in %s", async (zone) => {
    vi.stubEnv("TZ", zone);
    const storage = memoryStorage();
    for (const battle of battles) countGuestBattle(storage, battle, []);
    const totals = guestTotals(storage, []);
    expect(zoneOffset(now)).not.toBe(0);
    for (const days of [1, 30, 365]) {
      const { body } = await user.call(`/player/results?days=${days}&offset=${zoneOffset(now)}`);
      expect(body).toEqual(summarise(totals, localDay(now) - days + 1, localDay(now)));
      if (days > 1) expect([body.decks.length, body.deckCount]).toEqual([LISTED_DECKS, 20]);
    }
  });
});
