import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { HeldPolls, liveTag } from "../../../lib/server/live/hold.ts";
import { Lookout, matchWatchOf } from "../../../lib/server/live/lookout.ts";
import type { User } from "../../../scripts/harness/client.ts";
import { clientOf, ENGINES, type TestHost } from "../../../scripts/harness/in-process.ts";
import { must } from "../../support/game.ts";
import { liveOf, meetByInvitation, playMoves, turnOf } from "../../support/live.ts";
import { clearArena, openArena } from "./arena.ts";

describe.each(ENGINES)("held live requests on %s", (engine) => {
  let host: TestHost;
  let [ann, bob, cat, dan]: User[] = [];
  let crowd: User[];
  beforeAll(async () => {
    ({ host, crowd } = await openArena(engine));
    [ann, bob, cat, dan] = crowd;
  });
  afterAll(() => host.close());
  beforeEach(() => clearArena(host, crowd));

  test("one waits on another instance for the rival's move, and an old tag is answered at once", async () => {
    await meetByInvitation(ann, bob);
    const { id, mover, waiter, moves } = await turnOf(ann, bob);
    const tag = must((await waiter.call("/live")).headers.get("ETag"));
    const headers = { Authorization: `Bearer ${waiter.session.access_token}`, "If-None-Match": tag };
    const elsewhere = clientOf({ ...host });
    expect((await elsewhere.call("/live", { headers })).status).toBe(304);

    const looks = vi.spyOn(Lookout.prototype, "hasMovedOn");
    const hold = () => elsewhere.call("/live", { headers: { ...headers, Prefer: "wait=10" } });
    const held = hold();
    await vi.waitUntil(() => looks.mock.calls.length > 0, 10_000);
    looks.mockRestore();
    const moved = await liveOf(mover).move(id, at(moves, 0));
    for (const answer of [await held, await hold()]) expect(answer.body.match.replay.moves).toHaveLength(1);
    expect(moved.headers.get("ETag")).toBe((await mover.call("/live")).headers.get("ETag"));
  });

  test("one look tells which matches have moved on or ended", async () => {
    const [{ id }, ended] = [await meetByInvitation(ann, bob), await meetByInvitation(cat, dan)];
    await playMoves(ann, bob, 1);
    await liveOf(cat).forfeit(ended.id);
    const lookout = new Lookout(host.db);
    const watched = [{ id, progress: 0 }, { id, progress: 1 }, { id: ended.id, progress: 0 }, undefined];
    expect(await Promise.all(watched.map((match) => lookout.hasMovedOn(match)))).toEqual([true, false, true, false]);
  });

  test("an emote wakes the rival's request as a move does, also after the end, and only once", async () => {
    const { id } = await meetByInvitation(ann, bob);
    const lookout = new Lookout(host.db);
    for (const number of [1, 2]) {
      const watch = matchWatchOf(await liveOf(bob).match());
      expect(await lookout.hasMovedOn(watch)).toBe(false);
      await liveOf(ann).emote(id, "hello", number);
      expect(await lookout.hasMovedOn(watch)).toBe(true);
      await liveOf(ann).forfeit(id);
      host.clock.now += 4000;
    }
  });

  test("an emote arrives once, within the limits, and leaves the battle and its clock alone", async () => {
    await meetByInvitation(ann, bob);
    const { id, mover, waiter, moves } = await turnOf(ann, bob);
    const battle = () => host.rows(`select * from private.live_matches where id = ${id}`);
    const [before, { emote }] = [await battle(), liveOf(waiter)];
    host.clock.now += 2000;
    const hello = { emote: "hello", number: 1, at: host.clock.now };
    for (const { body } of await Promise.all([emote(id, "hello", 1), emote(id, "hello", 1)]))
      expect(body).toEqual(hello);
    expect(await battle()).toEqual(before);
    expect((await emote(id, "wow", 2)).body.code).toBe("live_emote_limit");
    expect((await emote(id, "you are bad", 2)).status).toBe(400);
    expect((await liveOf(cat).emote(id, "wow", 1)).body.code).toBe("live_unknown_match");
    expect((await liveOf(mover).move(id, at(moves, 0))).body.match.emotes).toEqual({ sent: 0, total: 1, rival: hello });

    await liveOf(mover).forfeit(id);
    const statuses = [];
    for (const number of range(10)) {
      host.clock.now += 4000;
      statuses.push((await emote(id, "goodGame", number + 2)).status);
    }
    expect(statuses).toEqual([...Array(9).fill(200), 409]);
    await liveOf(mover).leave();
    expect((await liveOf(mover).emote(id, "wow", 1)).body.code).toBe("live_over");
  });

  test("a block stops emotes both ways, and keeps no request awake", async () => {
    const [eve, fay] = [at(crowd, 4), at(crowd, 5)];
    const { id } = await meetByInvitation(eve, fay);
    expect((await eve.call("/player/blocks", { body: { seen: { place: "live", key: id } } })).status).toBeLessThan(300);
    for (const user of [eve, fay]) expect((await liveOf(user).emote(id, "hello", 1)).status).toBe(200);
    for (const user of [eve, fay]) {
      const match = await liveOf(user).match();
      expect(match.emotes.rival).toBeNull();
      expect(await new Lookout(host.db).hasMovedOn(matchWatchOf(match))).toBe(false);
    }
  });

  test("one polls each second, until its time, its client, the turn or the server is at an end", async () => {
    await meetByInvitation(ann, bob);
    const view = await liveOf(ann).poll();
    const looks = vi
      .spyOn(Lookout.prototype, "hasMovedOn")
      .mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 100, false)));
    vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
    async function pollsOf(held: HeldPolls, leavesAfter = Infinity) {
      const [client, poll] = [new AbortController(), vi.fn()];
      poll.mockImplementation(async () => {
        if (poll.mock.calls.length >= leavesAfter) client.abort();
        return view;
      });
      await held.nextView({ playerId: ann.id, tag: liveTag(view), seconds: 99, signal: client.signal, poll });
      return poll.mock.calls.length;
    }
    const crowded = new HeldPolls(host);
    const counts = Promise.all([
      pollsOf(new HeldPolls(host), 3),
      pollsOf(new HeldPolls({ ...host, isStopping: true })),
      pollsOf(new HeldPolls({ ...host, now: () => must(view.match).deadline - 2000 })),
      ...range(5).map(() => pollsOf(crowded)),
    ]);
    await vi.advanceTimersByTimeAsync(11_000);
    vi.useRealTimers();
    looks.mockRestore();
    expect(await counts).toEqual([3, 1, 1, 10, 10, 10, 10, 1]);
  });
});
