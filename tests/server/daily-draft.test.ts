import { afterAll, beforeAll, expect, test } from "vitest";
import { legalMoves, positionAfter } from "../../lib/game/engine/position.ts";
import { at, bestOf, range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS, HOUR_MS } from "../../lib/game/kernel/time.ts";
import { dailyDraftSlice, draftDealSchema, draftSecrets } from "../../lib/game/modes/daily-draft/state.ts";
import { TRADES } from "../../lib/game/systems/snapshots/trades.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { publishConfig, type User } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { deskOf, refusal } from "../../scripts/harness/staff.ts";
import { configWith, must } from "../support/game.ts";
import { keeper } from "../support/heroes.ts";
import { addCard } from "../support/releases.ts";

let host: TestHost;
let owner: User;
beforeAll(async () => {
  host = await openHost();
  owner = await host.client.owner();
});
afterAll(() => host.close());

const config = configWith();
const today = () => dayOf({ config, now: host.clock.now });
const start = (user: User, scored = true, key?: string) =>
  user.command({ type: "dailyDraft.start", day: today(), scored }, key);
const latest = async (user: User) => must(dailyDraftSlice.read(await user.player()).latest);
const storedDeal = async () =>
  draftDealSchema.parse((await host.rows(`select deal from private.draft_days where day = ${today()}`))[0]?.deal);

/** Takes the cheapest card of each offer, and makes the first legal moves of one battle. */
async function draftAndFight(user: User) {
  for (let attempt = await latest(user); attempt.offer; attempt = await latest(user)) {
    const cheapest = bestOf(attempt.offer, ({ cost }) => -cost);
    await user.command({ type: "dailyDraft.pick", tryId: attempt.id, cardId: at(cheapest, 0).id });
  }
  let { battle } = (await user.command({ type: "dailyDraft.fight", tryId: 1 })).body.player;
  while (!battle.result) {
    const [move] = legalMoves(positionAfter(battle));
    const answer = await user.command({ type: "battle.move", battleId: battle.id, ply: battle.moves.length, ...move });
    battle = answer.body.player.battle;
  }
  return battle;
}

test("accounts that start at once get one draft, which is not the guests', and see only its first offer", async () => {
  const [ann, bob] = [await host.client.signUp(), await host.client.signUp()];
  const answers = await Promise.all([start(bob), ...range(3).map(() => start(ann))]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
  const { offers, seed } = await storedDeal();
  for (const user of [ann, bob]) expect((await latest(user)).offer).toEqual(offers[0]);

  const guest = keeper();
  await guest.send({ type: "dailyDraft.start", day: today(), scored: true });
  expect(draftSecrets.read(guest.state).deal?.offers).not.toEqual(offers);

  const read = await Promise.all([
    ann.call("/player"),
    ann.call("/player/export"),
    owner.call(`/admin/players/${ann.id}`),
  ]);
  expect(read.map(({ status }) => status)).toEqual([200, 200, 200]);
  for (const { text } of [...answers, ...read]) {
    expect(text).not.toContain(seed);
    expect(text).not.toMatch(/"(offers|rivals|secrets)"/);
  }
});

test("the solver is closed during a scored try, and a repeated start is the same try", async () => {
  const user = await host.client.signUp();
  const card = { stats: [1, 1, 1, 1] };
  const body = { board: [null, ...range(8).map(() => ({ ...card, owner: 1 }))], hands: [[card], []], turn: 0 };
  for (const _ of range(2)) expect((await start(user, true, "lost")).status).toBe(200);
  expect(await user.call("/battle/solve", { body })).toMatchObject(refusal(409, "draft_unaided"));
  await user.command({ type: "dailyDraft.end", tryId: 1 });
  expect((await user.call("/battle/solve", { body })).status).toBe(200);
  expect(await start(user)).toMatchObject(refusal(409, "draft_moved_on"));
});

test("a publish or a release at noon changes nobody's offers, rival or replies, and the first to a score leads", async () => {
  host.clock.now += DAY_MS;
  const unreleased = range(200).map((index) => 500 + index);
  await publishConfig(owner, (next) => {
    for (const id of unreleased) addCard(next, id, { releasesAt: host.clock.now + HOUR_MS, limited: false });
  });
  const [early, late] = [await host.client.signUp(), await host.client.signUp()];
  expect((await late.call("/draft/format")).body).toEqual({ format: null });
  await start(early);
  const first = await draftAndFight(early);
  const { offers, rivals } = await storedDeal();
  const dealt = [
    ...offers.flat().map(({ id }) => id),
    ...rivals.flatMap(({ hand }) => hand.map((card) => card.cardId)),
  ];
  expect(dealt.filter((id) => unreleased.includes(id))).toEqual([]);

  host.clock.now += 2 * HOUR_MS;
  await publishConfig(owner, ({ dailyDraft, cardCosts, ai }) => {
    Object.assign(dailyDraft, { formatIds: ["classic"], winPoints: 1 });
    for (const card of cardCosts) card.cost = 2;
    for (const level of ai.levels) level.mistakePercent = 100;
  });
  expect((await late.call("/draft/format")).body).toEqual({ format: (await latest(early)).terms.format });
  await start(late);
  expect(await draftAndFight(late)).toEqual(first);

  const board = `/rankings/draft.${today()}`;
  const [ahead, behind] = await Promise.all([early, late].map(async (user) => (await user.call(`${board}/me`)).body));
  expect([ahead.entry.place, behind.entry.place, behind.entry.score]).toEqual([1, 2, ahead.entry.score]);

  const desk = deskOf(owner);
  const before = await latest(late);
  const [{ id }] = (await desk.read(`/players/${late.id}/snapshots`)).items;
  await late.command({ type: "shop.pull", packId: "hero", count: 1 });
  const { token } = await desk.read(`/players/${late.id}/snapshots/${id}?trades=${TRADES}`);
  expect((await desk.restore(late, id, { trades: TRADES, token })).status).toBe(200);
  expect(await latest(late)).toEqual(before);
  expect(await start(late)).toMatchObject(refusal(409, "draft_moved_on"));
});

test("a day's draft and its leaderboard go after 30 days", async () => {
  async function keptAfter(days: number) {
    host.clock.now += days * DAY_MS;
    await host.client.call("/housekeeping");
    const rows = await host.rows(`select board from private.board_entries union all
      select 'deal' from private.draft_days`);
    return rows.length;
  }
  expect(await keptAfter(30)).toBe(3);
  expect(await keptAfter(1)).toBe(0);
});

test("a draft's leaderboard marks a blocked player, hides a removed or screened name, and drops a suspended player", async () => {
  const [reader, drafter] = [await host.client.signUp(), await host.client.signUp()];
  await drafter.command({ type: "profile.set", nickname: "Drafter" });
  await start(drafter);
  await draftAndFight(drafter);
  const board = `/rankings/draft.${today()}`;
  const rows = async () => (await host.client.call(board)).body.items;
  const [{ handle, nickname }] = await rows();
  expect(nickname).toBe("Drafter");
  await reader.call("/player/blocks", { body: { seen: { place: "board", key: handle } } });
  expect((await reader.call(`${board}/me`)).body.blocked).toEqual([handle]);

  await publishConfig(owner, ({ moderation }) => moderation.blockedWords.en.push("drafter"));
  expect(await rows()).toMatchObject([{ nickname: null }]);
  await deskOf(owner).rename(drafter, "Renamed");
  expect(await rows()).toMatchObject([{ nickname: "Renamed" }]);
  await deskOf(owner).suspend(drafter);
  expect(await rows()).toEqual([]);
});
