import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { outcomeFor, positionAfter } from "../../lib/game/engine/position.ts";
import { at, range } from "../../lib/game/kernel/lists.ts";
import { publishConfig, type User } from "../../scripts/harness/client.ts";
import { clientOf, ENGINES, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { deskOf, refusal } from "../../scripts/harness/staff.ts";
import { attemptSql } from "../support/attempt.ts";
import { getUnderWay, liveOf, meetByInvitation, meetInQueue, playMoves, pollUntil, turnOf } from "../support/live.ts";

const PAY: Record<string, number> = { win: 30, draw: 15, loss: 5, forfeit: 0 };
const HOUR = 3_600_000;

/** Missions are counted in `daily`, and the rating is in `modes`. */
async function earningsOf(user: User) {
  const { balance, daily, modes, record, growth } = await user.player();
  return { balance, daily, modes, record, growth };
}

describe.each(ENGINES)("live battles on %s", (engine) => {
  let host: TestHost;
  let [ann, bob, cat]: User[] = [];
  let crowd: User[];
  beforeAll(async () => {
    host = await openHost(engine);
    crowd = await Promise.all(range(7).map(() => host.client.signUp()));
    [ann, bob, cat] = crowd;
    await ann.command({ type: "profile.set", nickname: "Ann" });
  });
  afterAll(() => host.close());
  // A day ends every battle, offer and delay that the last test left. Nobody's rating stays far from anyone's.
  beforeEach(async () => {
    host.clock.now += 25 * HOUR;
    for (const user of crowd) await user.player();
    await host.rows("update private.players set state = state #- '{modes, ranked}'");
  });

  /** What this match has written for a player. */
  async function written(user: User, matchId: number) {
    const [row] = await host.rows(`select
      (select coalesce(jsonb_agg(amount), '[]') from ledger where player_id = '${user.id}' and subject = 'live-${matchId}') as paid,
      (select coalesce(jsonb_agg(outcome), '[]') from matches
        where player_id = '${user.id}' and mode = 'live' and created_at = to_timestamp(${host.clock.now / 1000})) as filed`);
    return row;
  }
  const everyRequest = (user: User) => [
    liveOf(user).poll(),
    user.player(),
    liveOf(user).poll(),
    user.command({ type: "routine.skipTutorial" }),
  ];
  const remove = (user: User) => user.call("/player/deletion", { body: { email: user.email } });

  test("racing requests commit each side of a finished battle once, and each only by its own player", async () => {
    const { id } = await meetInQueue(ann, bob);
    await playMoves(ann, bob, 8);
    const { mover, waiter, moves } = await turnOf(ann, bob);
    const answers = await Promise.all(range(4).map(() => liveOf(mover).move(id, at(moves, 0))));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect(await written(waiter, id)).toEqual({ paid: [], filed: [] });

    await Promise.all([ann, bob].flatMap(everyRequest));
    const outcomes = [];
    for (const user of [ann, bob]) {
      const { result } = await liveOf(user).match();
      const outcome = String(result?.outcome);
      outcomes.push(outcome);
      expect(await written(user, id)).toEqual({ paid: [PAY[outcome]], filed: [outcome] });
      expect((await user.player()).modes.ranked.standing).toMatchObject({ played: 1, rating: result?.rated?.rating });
      expect((await user.call("/player/battles?limit=1")).body.items[0].rated).toEqual(result?.rated);
    }
    expect(["loss,win", "draw,draw"]).toContain(outcomes.sort().join());
  });

  test("of moves at once one counts; one out of turn, illegal or from a stranger changes nothing", async () => {
    await meetByInvitation(ann, bob);
    const { id, mover, waiter, moves } = await turnOf(ann, bob);
    expect(await liveOf(waiter).move(id, at(moves, 0))).toMatchObject(refusal(409, "live_not_your_turn"));
    expect(await liveOf(cat).move(id, at(moves, 0))).toMatchObject(refusal(404, "live_unknown_match"));
    expect(await liveOf(cat).forfeit(id)).toMatchObject(refusal(404, "live_unknown_match"));
    expect(await liveOf(mover).move(id, { ply: 0, hand: 0, cell: 9 })).toMatchObject(refusal(400, "invalid_request"));
    expect(await liveOf(mover).move(1e30, at(moves, 0))).toMatchObject(refusal(400, "invalid_request"));

    const senders = [mover, waiter, mover, waiter, mover, mover];
    const answers = await Promise.all(senders.map((user, index) => liveOf(user).move(id, at(moves, index))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
    const { hand, cell } = at(
      moves,
      answers.findIndex(({ status }) => status === 200),
    );
    expect(await liveOf(waiter).move(id, { ply: 1, hand: 0, cell })).toMatchObject(refusal(422, "illegal_move"));
    expect((await liveOf(waiter).match()).replay.moves).toEqual([{ hand, cell }]);
  });

  test("a player who closes the tab forfeits on time, and their next request of any kind takes the loss", async () => {
    await getUnderWay(meetInQueue, ann, bob);
    const { id, deadline, mover, waiter, moves } = await turnOf(ann, bob);
    await pollUntil(host.clock, deadline, waiter);
    expect((await liveOf(waiter).match()).result).toMatchObject({ reason: "timeout", outcome: "win", paid: 30 });
    // As on an instance whose clock is behind.
    host.clock.now = deadline - 1;
    expect(await liveOf(mover).move(id, at(moves, 0))).toMatchObject(refusal(409, "live_over"));

    host.clock.now += 48 * HOUR;
    const { player } = (await mover.command({ type: "routine.skipTutorial" })).body;
    expect(player.modes.ranked.standing.rating).toBeLessThan(1000);
    expect(await written(mover, id)).toEqual({ paid: [], filed: ["forfeit"] });
  });

  const ABORTED = { outcome: "aborted", paid: 0, rated: null };

  test.each(["timeout", "forfeit", "deletion"])("a %s before both have moved counts for neither", async (how) => {
    const leaver = await host.client.signUp();
    const before = await Promise.all([ann, leaver].map(earningsOf));
    const { id } = await meetInQueue(ann, leaver);
    if ((await turnOf(ann, leaver)).mover === ann) await playMoves(ann, leaver, 1);
    if (how === "timeout") await pollUntil(host.clock, (await liveOf(ann).match()).deadline, ann);
    else await (how === "forfeit" ? liveOf(leaver).forfeit(id) : remove(leaver));

    for (const [side, user] of (how === "deletion" ? [ann] : [ann, leaver]).entries()) {
      expect((await liveOf(user).match()).result).toMatchObject({ ...ABORTED, quitter: 1 - side });
      expect(await earningsOf(user)).toEqual(before[side]);
      expect(await written(user, id)).toEqual({ paid: [], filed: [] });
    }
    expect((await liveOf(ann).queue()).body).toMatchObject({ offer: { kind: "queue" } });
  });

  test("repeated aborts in the queue delay the one who caused them, longer each time, until forgiven", async () => {
    async function dodge(meet = meetInQueue) {
      const { queueDelay } = (await liveOf(bob).forfeit((await meet(ann, bob)).id)).body;
      expect((await liveOf(ann).poll()).queueDelay).toBeUndefined();
      return queueDelay && { aborts: queueDelay.aborts, ms: queueDelay.until - host.clock.now };
    }
    expect([await dodge(), await dodge(meetByInvitation)]).toEqual([undefined, undefined]);
    expect(await dodge()).toEqual({ aborts: 2, ms: 60_000 });
    host.clock.now += 59_000;
    const refused = await liveOf(bob).queue();
    expect(refused).toMatchObject(refusal(409, "live_queue_delayed"));
    expect(refused.body.params).toEqual({ seconds: 1 });
    expect(await dodge(meetByInvitation)).toEqual({ aborts: 2, ms: 1000 });
    host.clock.now += 1000;
    expect(await dodge()).toEqual({ aborts: 3, ms: 120_000 });
    host.clock.now += 24 * HOUR;
    expect(await dodge()).toBeUndefined();
  });

  test("an outage costs no time, whoever is heard first and on whichever instance", async () => {
    await getUnderWay(meetInQueue, ann, bob);
    const { mover, waiter } = await turnOf(ann, bob);
    await pollUntil(host.clock, host.clock.now + 6000, waiter);
    for (const user of [waiter, mover]) {
      host.clock.now += 35_000;
      const restarted = await clientOf(host).signIn(user.email);
      expect((await restarted.player()).standing.inLiveBattle).toBe(true);
      expect(await liveOf(restarted).match()).toMatchObject({ deadline: host.clock.now + 24_000, result: null });
    }
    await playMoves(ann, bob, 1);
  });

  test("polls that a database answers but cannot write down run no clock", async () => {
    await getUnderWay(meetInQueue, ann, bob);
    await host.rows("revoke update on private.live_matches from game_server");
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    await pollUntil(host.clock, host.clock.now + 35_000, ann);
    logged.mockRestore();
    await host.rows("grant update (battle, deadline) on private.live_matches to game_server");
    expect(await liveOf(ann).match()).toMatchObject({ deadline: host.clock.now + 30_000, result: null });
  });

  if (engine === "Postgres")
    test("polls that hung in the database do not count as answered when they arrived", async () => {
      const { id } = await getUnderWay(meetInQueue, ann, bob);
      const blocked = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
      const polls: Promise<unknown>[] = [];
      await host.db.transaction().execute(async (tx) => {
        await sql`select from private.live_matches where id = ${id} for update`.execute(tx);
        for (const user of [ann, bob]) {
          host.clock.now += 3000;
          polls.push(liveOf(user).poll());
          await expect.poll(() => host.rows(blocked)).toHaveLength(polls.length);
        }
        host.clock.now += 29_000;
      });
      await Promise.all(polls);
      expect(await liveOf(ann).match()).toMatchObject({ deadline: host.clock.now + 30_000, result: null });
    });

  test("a battle that both have left ends with nobody rated or delayed", async () => {
    for (const [away, polled] of [
      [HOUR, 0],
      [HOUR / 6, 33_000],
    ] as const) {
      const { id } = await getUnderWay(meetInQueue, ann, bob);
      const { mover, waiter } = await turnOf(ann, bob);
      host.clock.now += away;
      await pollUntil(host.clock, host.clock.now + polled, waiter);
      for (const user of [mover, waiter]) {
        const { match, queueDelay } = await liveOf(user).poll();
        expect([match?.result, queueDelay]).toMatchObject([{ ...ABORTED, reason: "interruption" }, undefined]);
        expect(await written(user, id)).toEqual({ paid: [], filed: [] });
      }
    }
  });

  test("the solver is closed to both players until their battle ends, and so through an outage", async () => {
    const card = { stats: [1, 1, 1, 1] };
    const body = { board: [null, ...range(8).map(() => ({ ...card, owner: 1 }))], hands: [[card], []], turn: 0 };
    const askAll = () =>
      Promise.all(
        [ann, bob, cat].map(async (user) => [
          (await user.call("/battle/solve", { body })).body.code,
          (await user.player()).standing.inLiveBattle,
        ]),
      );
    const [closed, open] = [
      ["live_unaided", true],
      [undefined, false],
    ];
    const { deadline } = await meetByInvitation(ann, bob);
    host.clock.now = deadline;
    expect(await askAll()).toEqual([closed, closed, open]);
    host.clock.now += HOUR;
    expect(await askAll()).toEqual([open, open, open]);
  });

  test("an invitation's battle earns nothing, and is in both histories, each from its own side", async () => {
    const earnings = () => Promise.all([ann, bob].map(earningsOf));
    const before = await earnings();
    await meetByInvitation(ann, bob);
    await playMoves(ann, bob, 9);
    expect(await earnings()).toEqual(before);

    const [hers, his] = await Promise.all(
      [ann, bob].map(async (user) => (await user.call("/player/battles?limit=1")).body.items[0]),
    );
    expect(his).toMatchObject({ mode: "live", paid: 0, rival: { kind: "person", nickname: "Ann" } });
    expect(his.replay).toEqual({ ...hers.replay, hands: hers.replay.hands.toReversed(), first: 1 - hers.replay.first });
    for (const { replay, outcome } of [hers, his]) expect(outcome).toBe(outcomeFor(positionAfter(replay), 0));
  });

  test("two forfeits at once leave one winner", async () => {
    const { id } = await getUnderWay(meetInQueue, ann, bob);
    const answers = await Promise.all([ann, bob, ann, bob].map((user) => liveOf(user).forfeit(id)));
    expect(
      answers
        .slice(0, 2)
        .map(({ body }) => body.match.result.outcome)
        .sort(),
    ).toEqual(["forfeit", "win"]);
  });

  test("a crowd that joins twice over is paired two by two, and nobody twice", async () => {
    const answers = await Promise.all(
      [...crowd, ...crowd].flatMap((user) => [liveOf(user).queue(), user.call("/live")]),
    );
    expect(answers.filter(({ status, body }) => status !== 200 && body.code !== "live_running")).toEqual([]);
    const seats =
      "select count(distinct player_id)::int as players from private.live_seats where report is null group by match_id";
    expect(await host.rows(seats)).toEqual(Array(3).fill({ players: 2 }));
    const views = await Promise.all(crowd.map((user) => liveOf(user).poll()));
    expect(views.filter(({ match }) => !match)).toMatchObject([{ offer: { kind: "queue", others: 0 } }]);
  });

  test("the queue widens to a distant rating, and drops a player who stopped polling", async () => {
    const standing = { seasonId: "season-1", rating: 1300, deviation: 80, volatility: 60_000, played: 9 };
    const ranked = JSON.stringify({ standing, past: [], bout: null });
    await host.rows(
      `update private.players set state = jsonb_set(state, '{modes, ranked}', '${ranked}') where id = '${ann.id}'`,
    );
    await liveOf(cat).queue();
    host.clock.now += 10_000;
    expect((await liveOf(bob).queue()).body).toMatchObject({ offer: { others: 0 }, match: null });
    expect(await liveOf(cat).poll()).toMatchObject({ offer: { lapsed: true }, match: null });
    expect((await liveOf(ann).queue()).body).toMatchObject({ offer: { others: 1 }, match: null });
    host.clock.now += 9_000;
    for (const user of [ann, bob]) expect((await liveOf(user).poll()).match).toBeNull();
    host.clock.now += 1_000;
    expect(await liveOf(bob).match()).toMatchObject({ rivalRating: 1300, rival: { nickname: "Ann" } });
  });

  test("an invitation waits for its sender, seats one of many who accept, and names no account", async () => {
    const code = await liveOf(ann).invite();
    expect(await liveOf(ann).invite()).toBe(code);
    expect(await liveOf(ann).accept(code)).toMatchObject(refusal(409, "live_own_invitation"));
    expect(await liveOf(bob).accept("queue")).toMatchObject(refusal(400, "invalid_request"));
    host.clock.now += HOUR / 2;
    const friends = crowd.slice(1, 4);
    expect((await bob.call(`/live/invitations/${code}`)).body).toEqual({ nickname: "Ann", avatar: 1 });
    for (const { body } of await Promise.all(friends.map((user) => liveOf(user).accept(code))))
      expect(body).toMatchObject({ offer: { invitation: null, lapsed: false }, match: null });

    await Promise.all([ann, ...friends, ann].map((user) => liveOf(user).poll()));
    const views = await Promise.all(friends.map((user) => liveOf(user).poll()));
    expect(views.filter(({ match }) => match)).toHaveLength(1);
    expect(views.filter(({ offer }) => offer?.lapsed)).toHaveLength(2);
    expect(JSON.stringify(views)).not.toMatch(new RegExp(`${ann.id}|${ann.email}`));
    expect(await liveOf(ann).queue()).toMatchObject(refusal(409, "live_running"));
  });

  test("an invitation expires, or is withdrawn", async () => {
    const [expired, withdrawn] = [await liveOf(ann).invite(), await liveOf(bob).invite()];
    await liveOf(bob).leave();
    expect(await liveOf(cat).accept(withdrawn)).toMatchObject(refusal(404, "live_invitation_gone"));
    host.clock.now += HOUR;
    expect(await liveOf(cat).accept(expired)).toMatchObject(refusal(404, "live_invitation_gone"));
    expect(await liveOf(ann).invite()).not.toBe(expired);
  });

  test("a rematch takes both players, alternates who starts and earns nothing", async () => {
    const { id } = await meetInQueue(ann, bob);
    const { waiter } = await turnOf(ann, bob);
    expect(await liveOf(ann).rematch(id)).toMatchObject(refusal(409, "live_running"));
    await liveOf(bob).forfeit(id);
    expect((await liveOf(ann).rematch(id)).body).toMatchObject({ offer: { kind: "rematch" }, match: { id } });
    expect(await liveOf(bob).match()).toMatchObject({ id, rematch: "offered" });
    const before = await earningsOf(ann);
    await liveOf(bob).rematch(id);
    const second = await turnOf(ann, bob);
    expect(second.mover).toBe(waiter);

    await liveOf(bob).forfeit(second.id);
    expect(await liveOf(ann).rematch(id)).toMatchObject(refusal(409, "live_over"));
    await Promise.all([ann, bob].map((user) => liveOf(user).rematch(second.id)));
    const third = await turnOf(ann, bob);
    expect(third.waiter).toBe(waiter);
    await liveOf(bob).forfeit(third.id);
    await liveOf(bob).leave();
    expect(await liveOf(ann).rematch(third.id)).toMatchObject(refusal(409, "live_rival_left"));
    expect(await earningsOf(ann)).toEqual(before);
  });

  test("a rival who stops looking at the result has left, until they look again", async () => {
    const { id } = await meetByInvitation(ann, bob);
    await liveOf(bob).forfeit(id);
    await liveOf(ann).rematch(id);
    await pollUntil(host.clock, host.clock.now + 9_999, ann);
    expect((await liveOf(ann).match()).rematch).toBe("undecided");
    host.clock.now += 1;
    await liveOf(bob).news();
    expect((await liveOf(ann).match()).rematch).toBe("left");
    expect((await liveOf(bob).match()).rematch).toBe("offered");
    expect((await liveOf(ann).match()).rematch).toBe("undecided");
  });

  test("a player on another page hears of the friend, the battle and its end, until they have seen that", async () => {
    await liveOf(ann).poll();
    await liveOf(ann).leave();
    expect(await liveOf(ann).news()).toBeNull();
    const code = await liveOf(ann).invite();
    host.clock.now += 60_000;
    expect(await liveOf(ann).news()).toBe("waiting");
    await liveOf(bob).accept(code);
    expect(await liveOf(ann).news()).toBe("awaited");
    expect((await liveOf(bob).poll()).match).toBeNull();

    const { deadline } = await liveOf(ann).match();
    for (; host.clock.now < deadline; host.clock.now += 3000) expect(await liveOf(ann).news()).toBe("running");
    expect(await liveOf(ann).news()).toBe("ended");
    host.clock.now += 24 * HOUR;
    expect(await liveOf(ann).news()).toBe("ended");
    expect((await liveOf(ann).match()).result).toMatchObject({ reason: "timeout" });
    expect(await liveOf(ann).news()).toBeNull();
    host.clock.now += HOUR / 6;
    expect((await liveOf(ann).poll()).match).toBeNull();
  });

  test("deleting an account forfeits its battle, and takes its nickname out of the rival's history", async () => {
    const leaver = await host.client.signUp();
    await leaver.command({ type: "profile.set", nickname: "Leaver" });
    await liveOf(ann).forfeit((await getUnderWay(meetByInvitation, ann, leaver)).id);
    const naming = "select from matches where rival ->> 'nickname' = 'Leaver'";
    expect(await host.rows(naming)).toHaveLength(1);
    const { id } = await getUnderWay(meetInQueue, leaver, bob);
    const [deletion] = await Promise.all([remove(leaver), ...everyRequest(bob), ...everyRequest(ann)]);
    expect(deletion.status).toBe(200);
    expect(await liveOf(bob).match()).toMatchObject({ rival: null, rematch: "left", result: { outcome: "win" } });
    expect(await written(bob, id)).toEqual({ paid: [30], filed: ["win"] });
    expect(await host.rows(naming)).toEqual([]);
  });

  test("the server's role cannot write the rival's seat, or seat anyone from another room", async () => {
    const { id } = await meetInQueue(ann, bob);
    const update = `update private.live_seats set departed = true where match_id = ${id} returning player_id`;
    expect(await attemptSql(host, "game_server", ann, update)).toMatchObject({ rows: [{ player_id: ann.id }] });
    await liveOf(cat).invite();
    await liveOf(crowd[3]).queue();
    const [offer] = await host.rows(`select id from private.live_offers where player_id = '${cat.id}'`);
    const begin = `select private.begin_live_match(${offer.id}, '{}', now())`;
    expect(await attemptSql(host, "game_server", crowd[3], begin)).toBe("denied");
  });

  test("suspension, maintenance and the switch pair nobody, and only suspension stops a move", async () => {
    const owner = await host.client.owner();
    const desk = deskOf(owner);
    await meetByInvitation(ann, bob);
    await liveOf(cat).queue();
    await desk.suspend(cat);
    expect((await liveOf(crowd[3]).queue()).body).toMatchObject({ offer: { others: 0 }, match: null });
    expect(await liveOf(cat).queue()).toMatchObject(refusal(403, "suspended"));

    await desk.maintenance({ en: "Back soon" });
    expect((await liveOf(owner).queue()).body.match).toBeNull();
    expect(await liveOf(crowd[3]).poll()).toEqual({ offer: null, match: null });
    expect(await liveOf(crowd[3]).queue()).toMatchObject(refusal(423, "maintenance"));
    await publishConfig(owner, (config) => Object.assign(config.liveBattles, { open: false }));
    expect(await liveOf(owner).queue()).toMatchObject(refusal(409, "feature_off"));
    await playMoves(ann, bob, 1);
    const { id, mover, moves } = await turnOf(ann, bob);
    await desk.suspend(mover);
    expect(await liveOf(mover).move(id, at(moves, 0))).toMatchObject(refusal(403, "suspended"));
  });
});
