import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { NODE_LIMIT } from "../../lib/game/engine/opponent.ts";
import type { Position } from "../../lib/game/engine/position.ts";
import { solve } from "../../lib/game/engine/solver/solve.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { orThrow } from "../../lib/server/http/problem.ts";
import { MOST_ACCOUNTS, MOST_PER_ACCOUNT, SolveQueue, searchLimit } from "../../lib/server/solve-queue.ts";
import type { User } from "../../scripts/harness/client.ts";
import { clientOf, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { ANY_ABILITY, afterRandomMoves, bruteForce, randomDeal } from "../../scripts/harness/solving.ts";
import { must } from "../support/game.ts";

const stream = createRandom("solve route")("deals");
const dealt = (plies: number) =>
  afterRandomMoves(stream, randomDeal(stream, { highest: 10, abilities: ANY_ABILITY }), plies);
const [LONG, SHORT] = [dealt(1), dealt(7)];

describe("POST /battle/solve", () => {
  let host: TestHost;
  let user: User;
  beforeAll(async () => {
    host = await openHost();
    user = await host.client.signUp();
  });
  afterEach(() => vi.restoreAllMocks());
  afterAll(() => host.close());

  const ask = (body: object) => user.call("/battle/solve", { body });

  test("indexes the hand as sent, and chains unless told not to", async () => {
    const weak = { stats: [1, 1, 1, 1] };
    const board = [null, { stats: [1, 9, 1, 1], owner: 1 }, ...range(7).map(() => ({ ...weak, owner: 1 }))];
    const strong = { stats: [1, 5, 1, 1] };
    const body = { board, hands: [[weak, strong], []], turn: 0 };
    expect((await ask(body)).body).toEqual({ value: 4, move: { hand: 1, cell: 0 } });
    expect((await ask({ ...body, combo: false })).body).toEqual({ value: 3, move: { hand: 1, cell: 0 } });
    expect((await ask({ ...body, hands: [[null, weak, null, strong], []] })).body.move).toEqual({ hand: 3, cell: 0 });
  });

  test("solves that arrive together each get their own answer", async () => {
    const positions = range(10).map(() => dealt(5));
    const answers = await Promise.all(positions.map(ask));
    expect(answers.map(({ body }) => body.value)).toEqual(positions.map((each) => bruteForce(each, each.turn, true)));
  });

  test("refuses what cannot be solved, and says why", async () => {
    const opening = dealt(0);
    const [hand] = opening.hands;
    const bodies = [
      dealt(9),
      { ...opening, hands: [[], hand], turn: 0 },
      { ...opening, hands: [hand, hand.slice(2)] },
      { ...opening, hands: [hand, [...hand, ...hand]] },
      { ...opening, hands: [hand] },
      { ...opening, board: [] },
      { ...opening, turn: 2 },
      { ...opening, combo: "no" },
    ];
    const answers = await Promise.all(bodies.map(ask));
    expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
      "422 no_move",
      "422 no_move",
      "422 too_few_cards",
      ...range(5).map(() => "400 invalid_request"),
    ]);
  });

  test("a search past the node limit is refused", async () => {
    const real = SolveQueue.prototype.solve;
    // No known position needs the whole limit, so this one gets a smaller one.
    const spy = vi.spyOn(SolveQueue.prototype, "solve").mockImplementationOnce(function (
      this: SolveQueue,
      account,
      position,
    ) {
      return real.call(this, account, position, { nodeLimit: 100 });
    });
    expect(await ask(LONG)).toMatchObject({ status: 422, body: { code: "search_limit" } });
    expect(spy).toHaveBeenCalledWith(user.id, LONG, { nodeLimit: NODE_LIMIT });
  });

  test("a host that rations CPU refuses a command as busy and plays no weaker move, and another host takes its key", async () => {
    const headers = { Authorization: `Bearer ${user.session.access_token}`, "Idempotency-Key": "thinking" };
    const start = { type: "practice.start", level: 5, first: 1 };
    const rationed = clientOf({ ...host, searchMs: 0.001 });
    expect((await rationed.call("/commands", { body: start, headers })).body.code).toBe("solver_busy");
    expect((await rationed.call("/battle/solve", { body: LONG, headers })).body.code).toBe("solver_busy");
    expect((await user.player()).battle).toBeNull();
    expect((await user.command(start, "thinking")).body.player.battle.moves).toHaveLength(1);
  });

  test("a caller who finds the queue full is told when to come back", async () => {
    vi.spyOn(SolveQueue.prototype, "hasRoomFor").mockReturnValueOnce(false);
    const { status, body, headers } = await ask(SHORT);
    expect([status, body.code, headers.get("Retry-After")]).toEqual([429, "solver_busy", "1"]);
  });
});

describe("the queue", () => {
  test("searches that are under way together share one ration, and a later request gets a new one", async () => {
    let ticks = 0;
    // Each step of a search takes one tick.
    const clock = vi.spyOn(performance, "now").mockImplementation(() => ticks++);
    onTestFinished(() => clock.mockRestore());
    const [queue, began, until] = [new SolveQueue(), must(searchLimit(0)), searchLimit(19.5)];
    const outcomes = await Promise.allSettled(range(MOST_ACCOUNTS).map((n) => queue.solve(String(n), LONG, { until })));
    expect(outcomes.map(({ status }) => status)).not.toContain("fulfilled");
    expect(must(searchLimit(0)) - began).toBeCloseTo(20);
    expect(await queue.solve("later", SHORT, { until: searchLimit(20) })).toEqual(solve(SHORT));
  });

  test("lets timers and other accounts through during a long solve, whose answer does not change", async () => {
    const queue = new SolveQueue();
    const finished: string[] = [];
    const run = (account: string, position: Position) =>
      queue.solve(account, position, {}).finally(() => finished.push(account));
    const long = run("long", LONG);
    await new Promise((resume) => setTimeout(resume));
    const middling = dealt(2);
    const [, second] = await Promise.all([run("short", SHORT), queue.solve("middling", middling, {})]);
    expect([await long, second]).toEqual([orThrow(solve(LONG)), orThrow(solve(middling))]);
    expect(finished).toEqual(["short", "long"]);
  });

  test("holds only so many accounts, and frees the place of a solve that ran out", async () => {
    const queue = new SolveQueue();
    const running = range(MOST_ACCOUNTS).map((account) => queue.solve(String(account), LONG, { nodeLimit: 100 }));
    expect([queue.hasRoomFor("0"), queue.hasRoomFor("another")]).toEqual([true, false]);
    for (const outcome of await Promise.all(running)) expect(outcome).toMatchObject({ code: "search_limit" });
    expect(queue.hasRoomFor("another")).toBe(true);
  });

  test("holds only so many solves of one account, which leaves room for others", async () => {
    const queue = new SolveQueue();
    const running = range(MOST_PER_ACCOUNT).map(() => queue.solve("eager", SHORT, {}));
    expect([queue.hasRoomFor("eager"), queue.hasRoomFor("another")]).toEqual([false, true]);
    await Promise.all(running);
    expect(queue.hasRoomFor("eager")).toBe(true);
  });
});
