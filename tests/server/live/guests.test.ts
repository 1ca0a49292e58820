import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { RESULT_SHOWN_MS } from "../../../lib/game/modes/live/offers.ts";
import { aidClosedBy } from "../../../lib/game/systems/review/aid.ts";
import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { ROUTES } from "../../../lib/server/api.ts";
import { asCaller } from "../../../lib/server/db/transaction.ts";
import { guestOf } from "../../../lib/server/http/seats.ts";
import { MOST_GUESTS } from "../../../lib/server/live/guests.ts";
import { lockPairing } from "../../../lib/server/live/offers.ts";
import type { User } from "../../../scripts/harness/client.ts";
import { ENGINES, type TestHost } from "../../../scripts/harness/in-process.ts";
import { deskOf } from "../../../scripts/harness/staff.ts";
import { configWith } from "../../support/game.ts";
import { guestAt, liveOf, meetByInvitation, playMoves, pollUntil, turnOf } from "../../support/live.ts";
import { TABLE_GROUPS } from "../tables/all.ts";
import { clearArena, earningsOf, HOUR, openArena } from "./arena.ts";

const DECK = [1, 11, 21, 31, 41];

let host: TestHost;
let crowd: User[];
let [ann, bob, cat]: User[] = [];
beforeAll(async () => {
  ({ host, crowd } = await openArena(at(ENGINES, ENGINES.length - 1)));
  [ann, bob, cat] = crowd;
});
afterAll(() => host.close());
beforeEach(() => clearArena(host, crowd));

const preview = (code: string) => host.client.call(`/live/invitations/${code}/seat`);
const codeOf = async (reply: ReturnType<typeof preview>) => (await reply).body.code;
const seatsIn = async (code: string) =>
  (await host.rows(`select from private.live_guests where room = '${code}'`)).length;

async function meetGuest(sender = ann) {
  const code = await liveOf(sender).inviteGuest();
  const guest = guestAt(host.client);
  return { code, guest, id: (await guest.join(code, DECK)).body.match.id as number };
}

test("a guest plays a battle and a rematch, which change nothing in the sender's game but its history", async () => {
  const before = await earningsOf(ann);
  const { guest, id } = await meetGuest();
  expect(await liveOf(guest).match()).toMatchObject({ replay: { first: 0 }, rival: { nickname: "Ann" } });
  expect((await liveOf(ann).match()).rival).toMatchObject({ nickname: null, guest: true });
  await guest.call(`/live/matches/${id}/emotes`, { body: { emote: "hello", number: 1 } });
  expect((await liveOf(ann).match()).emotes.rival?.emote).toBe("hello");
  await playMoves(ann, guest, 9);
  const results = [(await liveOf(ann).match()).result, (await liveOf(guest).match()).result];
  expect(results).toMatchObject(range(2).map(() => ({ reason: "board", paid: 0, rated: null })));
  expect(["loss,win", "draw,draw"]).toContain(
    results
      .map((result) => result?.outcome)
      .sort()
      .join(),
  );
  expect(await earningsOf(ann)).toEqual(before);
  const [filed] = (await ann.call("/player/battles")).body.items;
  expect(filed.rival).toEqual({ kind: "person", guest: true });
  for (const seen of [
    { place: "live", key: id },
    { place: "history", key: filed.id },
  ])
    expect(await codeOf(ann.call("/player/blocks", { body: { seen } }))).toBe("player_gone");

  await liveOf(guest).rematch(id);
  expect((await liveOf(ann).rematch(id)).body.match).toMatchObject({
    kind: "rematch",
    replay: { first: 0 },
    turnMs: 90_000,
  });
  expect(await codeOf(liveOf(guest).rematch(id))).toBe("live_running");
});

test("a seat opens no other route, battle or invitation", async () => {
  const others = await meetByInvitation(bob, cat);
  const { guest } = await meetGuest();
  const closed = ROUTES.filter(({ access, seats }) => access !== "public" && !seats);
  for (const { method, path } of closed)
    expect(await codeOf(guest.call(path, { method: method.toUpperCase() })), path).toBe("sign_in_required");
  expect(
    ROUTES.filter(({ seats }) => seats)
      .map(({ path }) => path.split("/").at(-1))
      .sort()
      .join(),
  ).toBe("emotes,forfeit,leave,live,moves,news,rematch");
  expect((await host.client.call("/live", { headers: { Authorization: `Bearer ${guest.secret}` } })).status).toBe(401);

  const bodies = { moves: { ply: 0, hand: 0, cell: 0 }, forfeit: {}, rematch: {}, emotes: { emote: "wow", number: 1 } };
  for (const [action, body] of Object.entries(bodies))
    expect(await codeOf(guest.call(`/live/matches/${others.id}/${action}`, { body })), action).toBe(
      "live_unknown_match",
    );
  expect(await codeOf(guest.join(await liveOf(crowd[3]).inviteGuest()))).toBe("live_seat_gone");
  for (const secret of ["f".repeat(64), guestOf(guest.secret).id, bob.id, ""])
    expect(await codeOf(guestAt(host.client, secret).call("/live")), secret).toBe("live_seat_gone");
});

test("the database keeps no secret and no user for a seat, and shows it only its own rows", async () => {
  await meetByInvitation(bob, cat);
  const users = await host.rows("select from auth.users");
  const { guest, id } = await meetGuest();
  expect(await host.rows("select from auth.users")).toEqual(users);
  const asSeat = (statement: string) =>
    asCaller(host.db, guestOf(guest.secret), (tx) => sql.raw(statement).execute(tx)).then(
      ({ rows }) => rows,
      (error) => (error.code === "42501" ? [] : Promise.reject(error)),
    );
  const shared = TABLE_GROUPS.flatMap((group) => group.sharedByServer);
  const seen: Record<string, number> = {};
  for (const { name } of await host.rows(`select relnamespace::regnamespace || '.' || relname as name from pg_class
    where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'private')`)) {
    expect(await host.rows(`select from ${name} t where t::text like '%${guest.secret}%'`), name).toEqual([]);
    const { length } = shared.includes(name) ? [] : await asSeat(`select from ${name}`);
    if (length > 0) seen[name] = length;
  }
  expect(seen).toEqual({ "private.live_guests": 1, "private.live_matches": 1, "private.live_seats": 2 });

  const offer = (kind: string, room: string) =>
    asSeat(`insert into private.live_offers (player_id, kind, room, hosts, avatar, contender, created_at, seen_at)
      values ('${guestOf(guest.secret).id}', '${kind}', '${room}', false, 1, '{}', now(), now()) returning room`);
  expect([
    await offer("queue", "queue"),
    await offer("invitation", "other"),
    await offer("rematch", `rematch-${id - 1}`),
  ]).toEqual([[], [], []]);
  expect(await offer("rematch", `rematch-${id}`)).toHaveLength(1);
});

test("whoever has blocked someone admits guests only by saying so", async () => {
  const [sender, rival] = crowd.slice(3);
  const { id: key } = await meetByInvitation(sender, rival);
  await liveOf(sender).forfeit(key);
  await sender.call("/player/blocks", { body: { seen: { place: "live", key } } });
  expect(await codeOf(preview(await liveOf(sender).invite()))).toBe("live_accounts_only");
  expect((await preview(await liveOf(sender).inviteGuest({ guests: true }))).status).toBe(200);
  await host.rows("delete from private.blocks");
  expect((await preview(await liveOf(sender).invite())).status).toBe(200);
});

test("looking uses nothing up, and an invitation can keep guests out", async () => {
  const closed = await liveOf(ann).inviteGuest({ guests: false });
  expect([await codeOf(preview(closed)), await codeOf(guestAt(host.client).join(closed))]).toEqual([
    "live_accounts_only",
    "live_accounts_only",
  ]);
  const code = await liveOf(ann).inviteGuest({ format: "standard", dealt: true });
  expect((await liveOf(ann).poll()).offer).toMatchObject({ invitation: code, dealt: true, guests: true });
  expect((await preview(code)).body).toMatchObject({ nickname: "Ann", format: "standard", dealt: true });
  expect([await codeOf(preview(closed)), await seatsIn(code), await liveOf(ann).news()]).toEqual([
    "live_invitation_gone",
    0,
    "waiting",
  ]);
  const named = { secret: "a".repeat(64), nickname: "Rude" };
  expect(await codeOf(host.client.call(`/live/invitations/${code}/seat`, { body: named }))).toBe("invalid_request");
  const { replay, dealt } = (await liveOf(bob).accept(code)).body.match;
  expect([replay.hands[0], dealt]).toEqual([replay.hands[1], true]);
});

test.runIf(ENGINES.includes("Postgres"))("a made-up code is refused without the pairing lock", async () => {
  await host.db.transaction().execute(async (tx) => {
    await lockPairing(tx);
    expect(await codeOf(guestAt(host.client).join("0".repeat(24)))).toBe("live_invitation_gone");
  });
});

test("of guests who ask at once one plays, and asking again gives the same battle", async () => {
  const code = await liveOf(ann).inviteGuest();
  const guests = range(3).map(() => guestAt(host.client));
  const answers = await Promise.all([...guests, ...guests].map((guest) => guest.join(code, DECK)));
  const { id } = await liveOf(ann).match();
  const outcomes = answers.map(({ body }) => body.match?.id ?? body.code);
  expect(outcomes.slice(0, 3)).toEqual(outcomes.slice(3));
  expect(outcomes.slice(0, 3).sort()).toEqual([id, "live_invitation_gone", "live_invitation_gone"]);
  expect(await seatsIn(code)).toBe(1);
});

test("guests wait for a sender who is elsewhere and is told, and a crowd of them leaves a few rows", async () => {
  const code = await liveOf(ann).inviteGuest();
  host.clock.now += 60_000;
  const friend = guestAt(host.client);
  expect((await friend.join(code)).body).toMatchObject({ match: null, offer: { lapsed: false, others: 0 } });
  const latecomers = range(2 * MOST_GUESTS).map(() => guestAt(host.client));
  for (const guest of latecomers) {
    host.clock.now += 500;
    await liveOf(friend).poll();
    await guest.join(code);
  }
  expect([await seatsIn(code), await liveOf(ann).news()]).toEqual([MOST_GUESTS, "awaited"]);
  expect((await liveOf(ann).match()).id).toBe((await liveOf(friend).match()).id);
  expect(await liveOf(at(latecomers, latecomers.length - 1)).poll()).toMatchObject({
    match: null,
    offer: { lapsed: true },
  });

  await liveOf(friend).forfeit((await liveOf(friend).match()).id);
  for (const _ of range(MOST_GUESTS + 1)) await liveOf(ann).forfeit((await meetGuest()).id);
  expect(await host.rows(`select from private.live_guests where sender_id = '${ann.id}'`)).toHaveLength(
    2 * MOST_GUESTS - 1,
  );
});

test("a guest's clock gives an outage back and runs out, and the result waits until the seat expires", async () => {
  const { guest, code } = await meetGuest();
  await playMoves(ann, guest, 2);
  const { deadline } = await turnOf<typeof guest | User>(guest, ann);
  host.clock.now += 60_000;
  expect((await liveOf(guest).match()).deadline).toBe(deadline + 60_000);
  await pollUntil(host.clock, deadline + 60_000, ann);
  expect([await liveOf(guest).news(), (await liveOf(guest).match()).result?.outcome]).toEqual(["ended", "forfeit"]);
  host.clock.now += 24 * HOUR;
  for (const _ of range(2)) expect((await liveOf(guest).match()).result?.reason).toBe("timeout");
  host.clock.now += HOUR;
  expect([await codeOf(guest.call("/live")), await codeOf(guest.join(code))]).toEqual([
    "live_seat_gone",
    "live_seat_gone",
  ]);
  host.clock.now += 25 * HOUR;
  await host.client.call("/housekeeping");
  expect([await seatsIn(code), (await ann.call("/player/battles")).body.items[0].outcome]).toEqual([0, "win"]);
});

test.each([false, true])("a result left on screen is put away, with a rematch asked for: %s", async (asks) => {
  const { guest, id } = await meetGuest();
  await liveOf(guest).forfeit(id);
  if (asks) await liveOf(guest).rematch(id);
  const endsAt = host.clock.now + RESULT_SHOWN_MS;
  // Stands for ten minutes of polls.
  host.clock.now = endsAt - 1;
  for (const table of ["live_offers", "live_seats"])
    await host.rows(`update private.${table} set seen_at = to_timestamp(${host.clock.now / 1000})
      where guest_id = '${guestOf(guest.secret).id}'`);
  expect((await liveOf(guest).match()).id).toBe(id);
  host.clock.now = endsAt;
  expect(await liveOf(guest).poll()).toMatchObject({ offer: null, match: null });
});

test("a guest who has signed in meanwhile gets the battle in their account's history, once", async () => {
  const { guest, id } = await meetGuest();
  const [account, other] = [crowd[4], crowd[5]];
  const claim = (user: User, secret = guest.secret) => user.call(`/live/matches/${id}/claim`, { body: { secret } });
  const before = await earningsOf(account);
  await playMoves(ann, guest, 2);
  expect((await claim(account)).body).toEqual({ filed: false });
  await liveOf(ann).forfeit(id);
  const { replay } = await liveOf(guest).match();
  expect(await codeOf(claim(other, "f".repeat(64)))).toBe("live_unknown_match");
  const answers = await Promise.all([claim(account), claim(account)]);
  expect(answers.map(({ body }) => body.filed).sort()).toEqual([false, true]);
  expect((await claim(other)).body).toEqual({ filed: false });
  const { items } = (await account.call("/player/battles")).body;
  expect(items).toMatchObject([{ mode: "live", outcome: "win", paid: 0, carried: true, replay }]);
  expect([items[0].rival, await earningsOf(account)]).toEqual([{ kind: "person" }, before]);
});

test("a battle with a guest leaves the sender's scored draft as it was, and its aid closed", async () => {
  const sender = crowd[6];
  const day = dayOf({ config: configWith(), now: host.clock.now });
  await sender.command({ type: "dailyDraft.start", day, scored: true });
  const before = await earningsOf(sender);
  const { guest } = await meetGuest(sender);
  await playMoves(sender, guest, 9);
  expect((await liveOf(sender).match()).result?.reason).toBe("board");
  const player = await sender.player();
  expect([await earningsOf(sender), aidClosedBy(player, host.clock.now)]).toEqual([before, "draft_unaided"]);
});

test("a sender who deletes their account gives the battle up, and leaves no trace on the seat", async () => {
  const sender = await host.client.signUp();
  const { guest } = await meetGuest(sender);
  await playMoves(sender, guest, 2);
  expect((await sender.call("/player/export")).body.records.live_guests).toHaveLength(1);
  expect((await sender.call("/player/deletion", { body: { email: sender.email } })).status).toBe(200);
  expect(await liveOf(guest).match()).toMatchObject({ rival: null, rematch: "left", result: { outcome: "win" } });
  expect(await host.rows(`select from private.live_guests where sender_id = '${sender.id}'`)).toEqual([]);
});

test("a suspended sender's invitation is gone, and maintenance seats nobody but lets a battle finish", async () => {
  const desk = deskOf(await host.client.owner());
  const [barred, open] = [await liveOf(bob).inviteGuest(), await liveOf(cat).inviteGuest()];
  await desk.suspend(bob);
  expect(await codeOf(guestAt(host.client).join(barred))).toBe("live_invitation_gone");
  const { guest, id } = await meetGuest();
  await desk.maintenance({ en: "Back soon" });
  expect([await codeOf(preview(open)), await codeOf(guestAt(host.client).join(open))]).toEqual([
    "maintenance",
    "maintenance",
  ]);
  await playMoves(ann, guest, 9);
  expect(await codeOf(liveOf(guest).rematch(id))).toBe("maintenance");
  await desk.maintenance(null);
  await desk.suspend(bob, false);
});
