import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { outcomeFor, positionAfter } from "../../../lib/game/engine/position.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import type { User } from "../../../scripts/harness/client.ts";
import { ENGINES, type TestHost } from "../../../scripts/harness/in-process.ts";
import { refusal } from "../../../scripts/harness/staff.ts";
import { attemptSql } from "../../support/attempt.ts";
import {
  getUnderWay,
  liveOf,
  meetByInvitation,
  meetInQueue,
  playMoves,
  pollUntil,
  turnOf,
} from "../../support/live.ts";
import { clearArena, earningsOf, openArena, writtenBy } from "./arena.ts";

const PAY: Record<string, number> = { win: 30, draw: 15, loss: 5, forfeit: 0 };

const ABORTED = { outcome: "aborted", paid: 0, rated: null };

describe.each(ENGINES)("the moves and results of live battles on %s", (engine) => {
  let host: TestHost;
  let [ann, bob, cat]: User[] = [];
  let crowd: User[];
  beforeAll(async () => {
    ({ host, crowd } = await openArena(engine));
    [ann, bob, cat] = crowd;
  });
  afterAll(() => host.close());
  beforeEach(() => clearArena(host, crowd));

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
    expect(await writtenBy(host, waiter, id)).toEqual({ paid: [], filed: [] });

    await Promise.all([ann, bob].flatMap(everyRequest));
    const outcomes = [];
    for (const user of [ann, bob]) {
      const { result } = await liveOf(user).match();
      const outcome = String(result?.outcome);
      outcomes.push(outcome);
      expect(await writtenBy(host, user, id)).toEqual({ paid: [PAY[outcome]], filed: [outcome] });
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
      expect(await writtenBy(host, user, id)).toEqual({ paid: [], filed: [] });
    }
    expect((await liveOf(ann).queue()).body).toMatchObject({ offer: { kind: "queue" } });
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
    expect(await writtenBy(host, bob, id)).toEqual({ paid: [30], filed: ["win"] });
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
});
