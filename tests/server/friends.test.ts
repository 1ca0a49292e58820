import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { friendsPath } from "../../lib/contract/friend-code.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../../lib/game/kernel/time.ts";
import { GUESSES } from "../../lib/server/http/guesses.ts";
import { publishConfig, type User } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { hasPostgres } from "../../scripts/harness/postgres.ts";
import { deskOf, refusal } from "../../scripts/harness/staff.ts";
import { attemptSql } from "../support/attempt.ts";
import { befriend, friendsOf } from "../support/friends.ts";
import { must } from "../support/game.ts";
import { getUnderWay, liveOf, meetByInvitation, meetInQueue, playMoves } from "../support/live.ts";
import { forfeitRanked } from "../support/ranked.ts";

const LIMITS = { mostFriends: 2, requestsPerDay: 3, requestDays: 30, quietMinutes: 5 };
const NOBODY = { friends: [], received: [], sent: [] };

describe("friends", () => {
  let host: TestHost;
  let owner: User;
  let ann: User;
  let bob: User;
  let cat: User;
  let dan: User;

  async function named(nickname: string) {
    const user = await host.client.signUp();
    await user.command({ type: "profile.set", nickname });
    return user;
  }

  beforeAll(async () => {
    host = await openHost();
    owner = await host.client.owner();
    await publishConfig(owner, (config) => (config.friends = LIMITS));
    [ann, bob, cat, dan] = await Promise.all([named("Ann"), named("Bob"), named("Cat"), named("Dan")]);
  });
  afterAll(() => host.close());
  beforeEach(async () => {
    const tables = ["friends", "rivalries", "blocks", "rate_limits", "live_offers", "live_seats", "suspensions"];
    await host.rows(tables.map((table) => `delete from private.${table}`).join(";"));
  });

  const received = async (user: User) => must((await friendsOf(user).view()).received[0]);
  const sent = async (user: User) => must((await friendsOf(user).view()).sent[0]);
  const invitationTo = async (user: User) => (await friendsOf(user).news())?.invitation ?? null;
  const inviteFirst = async (user: User, terms = {}) =>
    friendsOf(user).invite((await friendsOf(user).first()).id, terms);

  async function unblockAll(user: User) {
    for (const { id } of (await user.call("/player/blocks")).body.items)
      await user.call(`/player/blocks/${id}/undo`, { body: {} });
  }

  test("a request shows no presence, and makes friends only once the other accepts", async () => {
    const { code } = await friendsOf(bob).view();
    const found = (await friendsOf(ann).search(`https://example.com${friendsPath(code)}`)).body;
    expect(found).toEqual({ handle: expect.any(String), nickname: "Bob", avatar: 1, title: null, relation: "none" });
    for (const _ of ["sent", "repeated"])
      expect((await friendsOf(ann).ask("code", found.handle)).body).toEqual({ relation: "sent" });
    const own = await sent(ann);
    expect(own).toEqual({ id: expect.any(Number), nickname: "Bob", avatar: 1, title: null });
    expect((await friendsOf(ann).ask("friend", own.id)).body).toEqual({ relation: "sent" });
    expect(await friendsOf(ann).invite(own.id)).toMatchObject(refusal(404, "friend_gone"));
    expect(await friendsOf(cat).ask("friend", own.id)).toMatchObject(refusal(404, "player_gone"));
    expect((await friendsOf(cat).dismiss(own.id)).body).toMatchObject(NOBODY);

    expect(await friendsOf(bob).news()).toEqual({ count: 0, requests: 1, invitation: null });
    const { id } = await received(bob);
    expect(await friendsOf(bob).news()).toBeUndefined();
    for (const _ of ["accepted", "repeated"])
      expect((await friendsOf(bob).ask("friend", id)).body).toEqual({ relation: "friends" });
    // A tab that still shows the request ends nothing.
    const after = (await friendsOf(ann).dismiss(own.id)).body;
    expect(after).toMatchObject({ ...NOBODY, friends: [{ nickname: "Bob", presence: "online" }] });
    expect((await friendsOf(cat).remove(own.id)).status).toBe(200);
    expect(await friendsOf(bob).news()).toEqual({ count: 1, requests: 0, invitation: null });

    for (const _ of ["removed", "repeated"]) expect((await friendsOf(ann).remove(own.id)).body).toMatchObject(NOBODY);
    expect(await friendsOf(bob).view()).toMatchObject(NOBODY);
  });

  test("the server's role cannot consent for another, or learn presence from one side's row", async () => {
    await friendsOf(ann).add(bob);
    const forged = `insert into private.friends (player_id, other_id) values ('${bob.id}', '${ann.id}')`;
    expect(await attemptSql(host, "game_server", ann, forged)).toBe("denied");
    await host.rows("update private.friends set expires_at = null");
    expect((await friendsOf(ann).view()).friends).toEqual([]);
  });

  test("requests that cross make one friendship", async () => {
    const [toBob, toAnn] = [await friendsOf(ann).sight(bob), await friendsOf(bob).sight(ann)];
    const answers = await Promise.all([friendsOf(ann).ask("code", toBob.key), friendsOf(bob).ask("code", toAnn.key)]);
    expect(answers.map(({ body }) => body.relation).sort()).toEqual(["friends", "sent"]);
    for (const user of [ann, bob]) expect(await friendsOf(user).view()).toMatchObject({ ...NOBODY, friends: [{}] });
  });

  test("a replaced code finds nobody, and wrong codes run out, also when sent at once", async () => {
    const { code } = await friendsOf(bob).view();
    const { key } = await friendsOf(ann).sight(bob);
    const replaced = (await friendsOf(bob).post("/code")).body.code;
    expect(await friendsOf(ann).ask("code", key)).toMatchObject(refusal(404, "player_gone"));
    expect(await friendsOf(bob).search(replaced)).toMatchObject(refusal(422, "friend_own_code"));
    expect(await friendsOf(ann).search("Bob")).toMatchObject(refusal(422, "friend_code_malformed"));
    const tries = await Promise.all(range(GUESSES.account + 3).map(() => friendsOf(ann).search(code)));
    expect(tries.filter(({ body }) => body.code === "friend_code_unknown")).toHaveLength(GUESSES.account);
    expect(await friendsOf(ann).search(replaced)).toMatchObject(refusal(429, "friend_throttled"));
    host.clock.now += GUESSES.windowMs;
    expect((await friendsOf(ann).search(replaced)).body.nickname).toBe("Bob");
  });

  test("asking again disturbs nobody again, and a declined request stays unheard until it runs out", async () => {
    const askAgain = async () => {
      await friendsOf(ann).dismiss((await sent(ann)).id);
      await friendsOf(ann).add(bob);
    };
    await friendsOf(ann).add(bob);
    const { id } = await received(bob);
    await askAgain();
    expect(await friendsOf(bob).news()).toBeUndefined();
    const before = await friendsOf(ann).view();
    await friendsOf(bob).dismiss(id);
    expect(await friendsOf(ann).view()).toEqual(before);
    await askAgain();
    await friendsOf(ann).block({ place: "friend", key: id });
    await unblockAll(ann);
    await friendsOf(ann).add(bob);
    expect(await friendsOf(bob).view()).toMatchObject(NOBODY);

    host.clock.now += LIMITS.requestDays * DAY_MS;
    expect(await friendsOf(ann).view()).toMatchObject(NOBODY);
    await friendsOf(ann).add(bob);
    expect((await friendsOf(bob).news())?.requests).toBe(1);
    // A withdrawn request is no consent.
    await friendsOf(ann).dismiss(id);
    expect((await friendsOf(bob).ask("friend", id)).body).toEqual({ relation: "sent" });
  });

  test("the config limits a list, also in a race, and a day's requests", async () => {
    const sights = [await friendsOf(ann).sight(bob), await friendsOf(ann).sight(cat), await friendsOf(ann).sight(dan)];
    const answers = await Promise.all(sights.map(({ key }) => friendsOf(ann).ask("code", key)));
    expect(answers.map(({ body }) => body.relation ?? body.code).sort()).toEqual(["sent", "sent", "too_many_friends"]);
    await friendsOf(owner).add(ann);
    expect(await friendsOf(ann).ask("friend", (await received(ann)).id)).toMatchObject(
      refusal(409, "too_many_friends"),
    );
    await host.rows("delete from private.friends");
    expect((await friendsOf(ann).add(bob)).status).toBe(200);
    expect(await friendsOf(ann).add(cat)).toMatchObject(refusal(429, "too_many_friend_requests"));
    await befriend(cat, ann);
  });

  test("whoever is blocked sees just what an ignored player sees, and unblocking brings nothing back", async () => {
    await friendsOf(bob).block(await friendsOf(bob).sight(ann));
    const { code } = await friendsOf(bob).view();
    const experience = async (user: User) => {
      const answers = [
        await friendsOf(user).search(code),
        await friendsOf(user).add(bob),
        await friendsOf(user).search(code),
      ];
      const { id: _id, ...listed } = await sent(user);
      const { id: _row, ...exported } = (await user.call("/player/export")).body.records.friends[0];
      return [answers.map(({ status, body }) => [status, body]), listed, exported, await friendsOf(user).news()];
    };
    expect(await experience(ann)).toEqual(await experience(cat));
    expect(await friendsOf(bob).search((await friendsOf(ann).view()).code)).toMatchObject(
      refusal(409, "friend_blocked"),
    );
    expect(await friendsOf(bob).ask("friend", (await sent(ann)).id)).toMatchObject(refusal(409, "friend_blocked"));
    await unblockAll(bob);
    expect((await friendsOf(bob).view()).received).toMatchObject([{ nickname: "Cat" }]);
  });

  test.each(["sender", "friend"])("a block by the %s ends the friendship and the invitation", async (who) => {
    await befriend(ann, bob);
    const [blocker, toBob] = [who === "sender" ? ann : bob, (await friendsOf(ann).first()).id];
    const code = (await friendsOf(ann).invite(toBob)).body.offer.invitation;
    await friendsOf(blocker).block({ place: "friend", key: (await friendsOf(blocker).first()).id });
    for (const user of [ann, bob]) expect(await friendsOf(user).view()).toMatchObject(NOBODY);
    expect(await friendsOf(bob).news()).toBeUndefined();
    expect((await liveOf(ann).poll()).offer).toBeNull();
    expect(await liveOf(bob).accept(code)).toMatchObject(refusal(404, "live_invitation_gone"));
    expect(await friendsOf(ann).invite(toBob)).toMatchObject(refusal(404, "friend_gone"));
  });

  test("a block wins a race with an acceptance or an invitation", async () => {
    for (const round of range(6)) {
      await host.rows("delete from private.friends; delete from private.blocks; delete from private.rate_limits");
      await friendsOf(ann).add(bob);
      const { id } = await sent(ann);
      const accept = () => friendsOf(bob).ask("friend", id);
      if (round >= 3) await accept();
      const other = round < 3 ? accept : () => friendsOf(ann).invite(id);
      const answers = await Promise.all([
        other(),
        friendsOf(round < 3 ? ann : bob).block({ place: "friend", key: id }),
      ]);
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
      expect(await host.rows("select from private.friends where expires_at is null")).toEqual([]);
      expect(await host.rows("select from private.live_offers")).toEqual([]);
      expect([(await friendsOf(ann).view()).received, (await friendsOf(bob).view()).received]).toEqual([[], []]);
    }
  });

  test("a friend is online while a page of theirs polls, even if nothing has changed", async () => {
    await befriend(ann, bob);
    const presence = async () => (await friendsOf(ann).first()).presence;
    host.clock.now += 2 * MINUTE_MS;
    expect(await presence()).toBe("offline");
    const tag = must((await bob.call("/player")).headers.get("ETag"));
    host.clock.now += MINUTE_MS;
    await bob.call("/player", { headers: { "If-None-Match": tag } });
    host.clock.now += 85 * SECOND_MS;
    expect(await presence()).toBe("online");
    await meetByInvitation(bob, cat);
    expect(await presence()).toBe("playing");
  });

  test("an invitation reaches that friend's usual poll, and nobody else can take it", async () => {
    await befriend(ann, bob);
    const shared = await liveOf(ann).invite();
    const tag = must((await bob.call("/player")).headers.get("ETag"));
    const { offer } = (await inviteFirst(ann, { dealt: true, guests: true })).body;
    expect(offer).toMatchObject({ friend: { nickname: "Bob", declined: false }, dealt: true });
    expect(offer.guests).toBeUndefined();
    expect(offer.invitation).not.toBe(shared);
    expect((await inviteFirst(ann, { dealt: true })).body.offer.invitation).toBe(offer.invitation);
    const { standing } = (await bob.call("/player", { headers: { "If-None-Match": tag } })).body;
    expect(standing.friends.invitation).toBe(offer.invitation);
    expect((await friendsOf(bob).first()).invitation).toBe(offer.invitation);

    expect(await liveOf(cat).accept(offer.invitation)).toMatchObject(refusal(404, "live_invitation_gone"));
    await friendsOf(cat).decline(offer.invitation);
    expect((await liveOf(bob).accept(offer.invitation)).body.match).toMatchObject({ rival: { nickname: "Ann" } });
    expect(await invitationTo(bob)).toBeNull();
  });

  test("friends who invite each other at once meet", async () => {
    await befriend(ann, bob);
    const [toBob, toAnn] = [await friendsOf(ann).first(), await friendsOf(bob).first()];
    await Promise.all([friendsOf(ann).invite(toBob.id), friendsOf(bob).invite(toAnn.id)]);
    expect((await liveOf(ann).match()).id).toBe((await liveOf(bob).match()).id);
  });

  test("an invitation ends when it is withdrawn, runs out or is declined, and then the friend is left in peace", async () => {
    await befriend(ann, bob);
    await inviteFirst(ann);
    await liveOf(ann).leave();
    expect(await invitationTo(bob)).toBeNull();
    await inviteFirst(ann);
    host.clock.now += DAY_MS;
    expect(await invitationTo(bob)).toBeNull();

    const code = (await inviteFirst(ann)).body.offer.invitation;
    await friendsOf(bob).decline(code);
    expect(await invitationTo(bob)).toBeNull();
    expect((await liveOf(ann).poll()).offer).toMatchObject({ lapsed: true, friend: { declined: true } });
    expect((await friendsOf(ann).first()).quietUntil).toBe(host.clock.now + LIMITS.quietMinutes * MINUTE_MS);
    expect(await inviteFirst(ann)).toMatchObject(refusal(429, "friend_declined"));
    host.clock.now += LIMITS.quietMinutes * MINUTE_MS;
    expect((await inviteFirst(ann)).body.offer).toMatchObject({ lapsed: false, friend: { declined: false } });
    expect(await invitationTo(bob)).not.toBeNull();
  });

  test("a friend's ratings are this season's, by format", async () => {
    await befriend(ann, dan);
    expect((await friendsOf(ann).first()).ratings).toEqual({});
    await forfeitRanked(dan);
    const { rating } = (await dan.call("/player")).body.modes.ranked.standing;
    expect((await friendsOf(ann).first()).ratings).toEqual({ classic: { rating, played: 1 } });
    await host.rows(`update private.players set state = jsonb_set(state, '{modes, ranked, standing, seasonId}', '"past"')
      where id = '${dan.id}'`);
    expect((await friendsOf(ann).first()).ratings).toEqual({});
    await host.rows(`update private.players set state = state #- '{modes, ranked}'`);
  });

  test("a renamed, screened, suspended or deleted friend shows as they are now, and no answer names an account", async () => {
    const eve = await named("Eve");
    await befriend(ann, eve);
    await friendsOf(eve).add(bob);
    const { code } = await friendsOf(eve).view();
    const names = async () => [
      (await friendsOf(ann).view()).friends[0]?.nickname,
      (await friendsOf(bob).view()).received[0]?.nickname,
      (await friendsOf(cat).search(code)).body.nickname,
    ];
    await eve.command({ type: "profile.set", nickname: "Evelyn" });
    expect(await names()).toEqual(["Evelyn", "Evelyn", "Evelyn"]);
    await inviteFirst(ann);
    for (const user of [ann, bob]) {
      const answers = await Promise.all(
        ["/friends", "/player", "/live", "/player/export"].map((path) => user.call(path)),
      );
      for (const { text } of answers)
        for (const secret of [eve.id, eve.email, code]) expect(text).not.toContain(secret);
      expect(answers[3]?.body.records.friends).toMatchObject([{ nickname: "Evelyn" }]);
    }
    await publishConfig(owner, ({ moderation }) => moderation.blockedWords.en.push("evelyn"));
    expect(await names()).toEqual([null, null, null]);
    expect((await liveOf(ann).poll()).offer?.friend?.nickname).toBeNull();
    await deskOf(owner).rename(eve, "Eva");
    expect(await names()).toEqual(["Eva", "Eva", "Eva"]);

    const { id } = await friendsOf(ann).first();
    await deskOf(owner).suspend(eve);
    expect(await names()).toEqual([undefined, undefined, undefined]);
    await host.rows("update private.friends set seen = false");
    expect(await friendsOf(bob).news()).toBeUndefined();
    expect(await friendsOf(ann).invite(id)).toMatchObject(refusal(404, "friend_gone"));
    expect(await friendsOf(eve).add(cat)).toMatchObject(refusal(403, "suspended"));
    await host.rows("delete from private.suspensions");
    expect((await friendsOf(bob).news())?.requests).toBe(1);
    expect(await names()).toEqual(["Eva", "Eva", "Eva"]);

    expect((await eve.call("/player/deletion", { body: { email: eve.email } })).status).toBe(200);
    expect(await names()).toEqual([undefined, undefined, undefined]);
    expect((await liveOf(ann).poll()).offer).toBeNull();
  });

  test.runIf(hasPostgres)("two friends can leave at once, and nobody who asks for them waits meanwhile", async () => {
    const [eve, fay] = [await named("Eve"), await named("Fay")];
    await befriend(eve, fay);
    for (const user of [eve, fay]) await friendsOf(user).add(bob);
    const { key } = await friendsOf(ann).sight(eve);
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    const deletions = await host.db.transaction().execute(async (tx) => {
      // Both deletions stop halfway, at their requests to Bob.
      await tx.selectFrom("private.friends").select("id").where("other_id", "=", bob.id).forUpdate().execute();
      const begun = [eve, fay].map((user) => user.call("/player/deletion", { body: { email: user.email } }));
      await vi.waitFor(async () => expect(await host.rows(waiting)).toHaveLength(2), 20_000);
      // To wait here would be to hold up all pairing.
      expect(await friendsOf(ann).ask("code", key)).toMatchObject(refusal(404, "player_gone"));
      return begun;
    });
    expect((await Promise.all(deletions)).map(({ status }) => status)).toEqual([200, 200]);
  });

  test("rivals add each other after a battle, and their record counts every live battle and outlasts it", async () => {
    await liveOf(bob).forfeit((await meetByInvitation(ann, bob)).id);
    await liveOf(bob).forfeit((await getUnderWay(meetInQueue, ann, bob)).id);
    await liveOf(ann).forfeit((await getUnderWay(meetByInvitation, ann, cat)).id);
    await liveOf(cat).poll();
    const { id } = await getUnderWay(meetByInvitation, ann, bob);
    await liveOf(bob).forfeit(id);
    expect(await friendsOf(cat).ask("live", id)).toMatchObject(refusal(404, "player_gone"));
    await friendsOf(ann).ask("live", id);
    expect((await bob.call(`/friends/rivals/${id}`)).body).toEqual({ relation: "received" });
    await friendsOf(bob).ask("live", id);

    await meetByInvitation(ann, bob);
    await playMoves(ann, bob, 9);
    const outcome = (await liveOf(ann).match()).result?.outcome;
    const [wins, losses, draws] = [
      2 + Number(outcome === "win"),
      Number(outcome === "loss"),
      Number(outcome === "draw"),
    ];
    const records = async () => [(await friendsOf(ann).first()).record, (await friendsOf(bob).first()).record];
    const expected = [
      { wins, losses, draws },
      { wins: losses, losses: wins, draws },
    ];
    expect(await records()).toEqual(expected);

    await friendsOf(cat).add(dan);
    host.clock.now += 400 * DAY_MS;
    expect((await host.client.call("/housekeeping")).body).toEqual({ caughtUp: true });
    expect(await host.rows("select from private.live_seats")).toEqual([]);
    expect(await records()).toEqual(expected);
    expect(await host.rows("select from private.rivalries")).toHaveLength(2);
    expect(await host.rows("select from private.friends")).toHaveLength(2);
  });
});
