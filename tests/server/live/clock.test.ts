import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import type { User } from "../../../scripts/harness/client.ts";
import { clientOf, ENGINES, type TestHost } from "../../../scripts/harness/in-process.ts";
import { refusal } from "../../../scripts/harness/staff.ts";
import {
  getUnderWay,
  liveOf,
  meetByInvitation,
  meetInQueue,
  playMoves,
  pollUntil,
  turnOf,
} from "../../support/live.ts";
import { randomBattle } from "../../support/reviewing.ts";
import { clearArena, HOUR, openArena, writtenBy } from "./arena.ts";

const ABORTED = { outcome: "aborted", paid: 0, rated: null };

describe.each(ENGINES)("the clock of live battles on %s", (engine) => {
  let host: TestHost;
  let [ann, bob, cat]: User[] = [];
  let crowd: User[];
  beforeAll(async () => {
    ({ host, crowd } = await openArena(engine));
    [ann, bob, cat] = crowd;
  });
  afterAll(() => host.close());
  beforeEach(() => clearArena(host, crowd));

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
    expect(await writtenBy(host, mover, id)).toEqual({ paid: [], filed: ["forfeit"] });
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
        expect(await writtenBy(host, user, id)).toEqual({ paid: [], filed: [] });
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
    const drill = { type: "coach.answer", code: "", hand: 0, cell: 0 } as const;
    const answers = await Promise.all([ann, cat].map((user) => user.command(drill)));
    expect(answers.map(({ body }) => body.code)).toEqual(["live_unaided", "drill_not_due"]);
    const from = randomBattle("live position", { plies: 7 }).replay;
    const practices = await Promise.all(
      [ann, cat].map((user) => user.command({ type: "practice.start", level: 5, from })),
    );
    expect(practices.map(({ body }) => body.code)).toEqual(["live_unaided", undefined]);
    const puzzles = [{ type: "puzzle.open" }, { type: "puzzle.attempt", seed: 0, deal: 0 }];
    for (const puzzle of puzzles)
      expect((await ann.command({ ...puzzle, theme: "mix" })).body.code).toBe("live_unaided");
    host.clock.now += HOUR;
    expect(await askAll()).toEqual([open, open, open]);
  });
});
