import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { codeKey, MAX_BATCH } from "../../lib/contract/promos.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { GUESSES } from "../../lib/server/http/guesses.ts";
import type { ApiReply, User } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { deskOf, hire, refusal, type StaffDesk } from "../../scripts/harness/staff.ts";
import { configWith } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";

let host: TestHost;
let desk: StaffDesk;
let crowd: User[];
let ann: User;
let bob: User;
beforeAll(async () => {
  host = await openHost();
  desk = deskOf(await host.client.owner());
  crowd = await Promise.all(range(12).map(() => host.client.signUp()));
  [ann, bob] = crowd;
});
afterAll(() => host.close());

const make = async (...order: Parameters<StaffDesk["promo"]>) => (await desk.promo(...order)).body.id as number;
const redeem = (user: User, code: string, key?: string) => user.command({ type: "promo.redeem", code }, key);
const verdictOf = ({ status, body }: ApiReply) => (status === 200 ? "paid" : body.code);
const verdict = async (user: User, code: string) => verdictOf(await redeem(user, code));
const tally = (answers: ApiReply[]) =>
  answers.map(verdictOf).reduce((counts, each) => Object.assign(counts, { [each]: (counts[each] ?? 0) + 1 }), {});
const newest = async () => (await desk.read("/promos?limit=1")).items[0];
const codesOf = async (id: number): Promise<string[]> =>
  (await desk.onPromo(id, "export")).body.codes.map(({ code }) => code);
const paidBy = (id: number) => host.rows(`select amount from ledger where reason = 'promo' and subject = '${id}'`);

test.each([
  [
    "Spring-26",
    [
      " spring 26\n",
      "ＳＰＲＩＮＧ　２６",
      "s p r i n g–2\u200b6",
      "“SPRİNG_26”",
      "ｓｐｒｉｎｇー２６",
      "sprıng\u316426",
    ],
  ],
  ["새해 선물", ["새해선물".normalize("NFD")]],
  ["ガチャ祭", ["ｶﾞﾁｬ 祭"]],
  ["Straße", ["STRASSE", "STRAẞE"]],
])("%s can be typed in other ways", (code, spellings) => {
  for (const typed of spellings) expect(codeKey(typed), typed).toBe(codeKey(code));
  expect(codeKey(code.slice(0, -1))).not.toBe(codeKey(code));
});

test("a guest is told that codes need an account", async () => {
  const sent = guestTab(memoryStorage(), configWith).send({ type: "promo.redeem", code: "ANY" });
  await expect(sent).rejects.toMatchObject({ code: "promo_needs_account" });
});

test("one account racing itself is paid once, through both ledgers, and a lost answer is given again", async () => {
  const goods = { sns: 70, cards: [{ cardId: 20, rarity: "gold", count: 2 }] };
  const id = await make("Race-Me", { goods });
  const answers = await Promise.all(range(20).map((tab) => redeem(ann, "race me", `tab-${tab}`)));
  expect(tally(answers)).toEqual({ paid: 1, promo_redeemed: 19 });
  const won = answers.findIndex(({ status }) => status === 200);
  expect(answers[won].body.events).toContainEqual({ type: "promo.redeemed", goods });
  expect((await redeem(ann, "race me", `tab-${won}`)).body).toEqual(answers[won].body);
  expect(tally(await Promise.all(range(5).map(() => redeem(bob, "RACEME", "twin"))))).toEqual({ paid: 5 });

  expect(await paidBy(id)).toEqual([{ amount: 70 }, { amount: 70 }]);
  const cause = { reason: "promo", subject: String(id) };
  expect((await desk.read(`/players/${ann.id}/items?limit=1`)).items).toMatchObject([
    { cardId: 20, change: 2, ...cause },
  ]);
  expect(await newest()).toMatchObject({ id, code: "Race-Me", uses: 2 });
  expect((await desk.read(`/promos/${id}/uses`)).items).toMatchObject(
    [bob, ann].map(({ email }) => ({ email, code: null })),
  );
});

test("a crowd racing for the last of the total, or for one single-use code, gets no more than there is", async () => {
  const limited = await make("FIRST-THREE", { total: 3 });
  expect(tally(await Promise.all(crowd.map((user) => redeem(user, "firstthree"))))).toEqual({
    paid: 3,
    promo_used_up: 9,
  });
  expect(await paidBy(limited)).toHaveLength(3);

  const batch = await make(2);
  const [code] = await codesOf(batch);
  expect(tally(await Promise.all(crowd.map((user) => redeem(user, code))))).toEqual({ paid: 1, promo_code_used: 11 });
  expect(await paidBy(batch)).toHaveLength(1);
  expect((await desk.read("/reconciliation")).items).toEqual([]);
});

test("an account uses one code of a batch, and deleting it frees neither the code nor the total", async () => {
  const [id, twin] = await Promise.all(range(2).map(() => make(50, { total: 2 }, "double-click")));
  const codes = await codesOf(id);
  expect([twin, new Set(codes).size]).toEqual([id, 50]);
  const leaver = await host.client.signUp();
  const answers = await Promise.all(codes.slice(0, 4).map((code) => redeem(leaver, code.toLowerCase())));
  expect(tally(answers)).toEqual({ paid: 1, promo_redeemed: 3 });
  const used = (await desk.onPromo(id, "export")).body.codes.filter(({ usedAt }) => usedAt !== null);
  expect(used).toEqual([{ code: codes[answers.findIndex(({ status }) => status === 200)], usedAt: host.clock.now }]);

  await leaver.call("/player/deletion", { body: { email: leaver.email } });
  expect(await verdict(ann, used[0].code)).toBe("promo_code_used");
  expect([await verdict(ann, codes[10]), await verdict(bob, codes[11])]).toEqual(["paid", "promo_used_up"]);
});

test("it works from its start until its end, or until staff end it, after which its code may come again", async () => {
  const startsAt = host.clock.now + 1000;
  await make("WINDOW", { startsAt, endsAt: startsAt + 1000 });
  expect(await desk.promo("win dow")).toMatchObject(refusal(409, "promo_code_taken"));
  const verdicts = [];
  for (const [index, offset] of [-1, 0, 999, 1000].entries()) {
    host.clock.now = startsAt + offset;
    verdicts.push(await verdict(crowd[index], "window"));
  }
  expect(verdicts).toEqual(["promo_unknown", "paid", "paid", "promo_ended"]);

  const again = await make("WINDOW");
  expect(await verdict(bob, "window")).toBe("paid");
  for (const _ of range(2)) expect((await desk.onPromo(again, "end")).status).toBe(200);
  expect(await verdict(ann, "window")).toBe("promo_ended");
  expect((await desk.read("/audit?action=promo.end")).items).toMatchObject([{ subject: String(again) }]);
});

test("a win-back code works on the day of the return, and a refusal uses nothing up", async () => {
  await make("COME-BACK", { segmentId: "away-14", total: 1 });
  host.clock.now += 13 * DAY_MS;
  await ann.player();
  host.clock.now += 2 * DAY_MS;
  expect(await verdict(ann, "comeback")).toBe("promo_not_for_you");
  await bob.player();
  host.clock.now += DAY_MS / 2;
  expect(await verdict(bob, "comeback")).toBe("paid");
});

test("guesses are limited for an account even when sent at once, and play and retries go on", async () => {
  await make("REAL-ONE");
  await make("REAL-TWO");
  await redeem(ann, "realone", "lost");
  const guesses = await Promise.all(range(25).map((guess) => redeem(ann, `guess\0${guess}`)));
  expect(tally(guesses)).toEqual({ promo_unknown: GUESSES.account, promo_throttled: 25 - GUESSES.account });
  expect(await redeem(ann, "realtwo")).toMatchObject({ status: 429, body: { params: { minutes: 15 } } });
  expect((await redeem(ann, "realone", "lost")).status).toBe(200);
  expect((await ann.command({ type: "shop.pull", packId: "hero", count: 1 })).status).toBe(200);
  expect(await verdict(bob, "realtwo")).toBe("paid");
  host.clock.now += GUESSES.windowMs;
  expect(await verdict(ann, "realtwo")).toBe("paid");
});

test("more accounts give one network address no more guesses", async () => {
  const guess = (user: User, address: string) =>
    user.call("/commands", {
      body: { type: "promo.redeem", code: "WRONG" },
      headers: { "Idempotency-Key": randomUUID(), "X-Forwarded-For": address },
    });
  await Promise.all(range(GUESSES.address).map((turn) => guess(crowd[2 + (turn % 10)], "192.0.2.1")));
  expect(verdictOf(await guess(ann, "192.0.2.1"))).toBe("promo_throttled");
  expect(verdictOf(await guess(ann, "192.0.2.2"))).toBe("promo_unknown");
  host.clock.now += GUESSES.windowMs;
});

test("support cannot pay staff, and a code is in no answer to players or to staff who may not give", async () => {
  const [support, viewer] = [await hire(host.client, "support"), await hire(host.client, "viewer")];
  const { id } = (await deskOf(support).promo("HUSHHUSH")).body;
  expect(await verdict(support, "hushhush")).toBe("promo_not_for_you");
  const answers = [await redeem(ann, "HUSHHUSH")];
  for (const path of ["/config", "/player", "/player/export"]) answers.push(await ann.call(path));
  for (const path of ["/promos", `/promos/${id}/uses`, "/audit"]) answers.push(await viewer.call(`/admin${path}`));
  for (const { status, text } of answers) expect([status, /hushhush/i.test(text)]).toEqual([200, false]);
});

test.each([
  ["a-b-c", {}, "invalid_request"],
  ["50% OFF", {}, "invalid_request"],
  [MAX_BATCH + 1, {}, "invalid_request"],
  ["EMPTY", { goods: {} }, "invalid_request"],
  ["BACKWARDS", { startsAt: 4e12, endsAt: 3e12 }, "invalid_request"],
  ["PAST", { endsAt: 1 }, "expiry_in_past"],
  ["NOBODY", { segmentId: "unpublished" }, "unknown_segment"],
  ["NOCARD", { goods: { cards: [{ cardId: 1, rarity: "diamond", count: 1 }] } }, "unknown_edition"],
])("the promo %j %j is refused", async (codes, terms, code) => {
  expect((await desk.promo(codes, terms)).body.code).toBe(code);
});

test("a promo goes a year after its end, and one without an end is still redeemed only once", async () => {
  for (const days of [366, 1]) {
    host.clock.now += days * DAY_MS;
    await host.client.call("/housekeeping");
  }
  expect([await verdict(bob, "window"), await verdict(ann, "raceme")]).toEqual(["promo_unknown", "promo_redeemed"]);
});
