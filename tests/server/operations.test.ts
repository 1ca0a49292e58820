import { afterAll, beforeAll, expect, test } from "vitest";
import { operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { publishConfig } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { must } from "../support/game.ts";
import { deployCommand, flownSegments, shorten } from "../support/operations.ts";

let host: TestHost;
beforeAll(async () => {
  host = await openHost();
  await publishConfig(await host.client.owner(), shorten);
});
afterAll(() => host.close());

async function deployed() {
  const user = await host.client.signUp();
  const { player } = (await user.command(deployCommand({ sizeId: "medium" }))).body;
  const send = (body: object) => user.call("/operations/segments", { body });
  return { user, operation: must(operationsSlice.read(player).current), send };
}

test("segments leave the player alone, and the last settles once however often it races itself", async () => {
  const { user, operation, send } = await deployed();
  const { version } = await user.player();
  const { segments, world } = flownSegments(operation);
  const last = must(segments.pop());
  host.clock.now += 3_600_000;
  for (const segment of segments) {
    const twins = await Promise.all([send(segment), send(segment)]);
    expect(twins.map(({ body }) => body)).toEqual([{ settled: null }, { settled: null }]);
  }
  expect((await user.player()).version).toBe(version);
  expect((await user.call("/operations/checkpoint")).body.checkpoint.segments).toBe(segments.length);

  const answers = await Promise.all([send(last), send(last), send(last)]);
  expect(answers.map(({ body }) => body.code ?? "settled").sort()).toEqual([
    "operation_over",
    "operation_over",
    "settled",
  ]);
  const player = await user.player();
  const result = must(operationsSlice.read(player).result);
  expect(result).toMatchObject({ ending: "extracted", measures: { kills: world.kills } });
  expect(await host.rows(`select sum(amount)::int as total from ledger where player_id = '${user.id}'`)).toEqual([
    { total: 1000 - 300 + 200 + result.bonus },
  ]);
  expect((await user.call("/operations/checkpoint")).body).toEqual({ checkpoint: null });
  expect((await user.call("/rankings/operations.medium.kills/me")).body.entry).toMatchObject({
    place: 1,
    score: world.kills,
  });
});

test("a forged or too-fast log is refused, and stores nothing", async () => {
  const { user, operation, send } = await deployed();
  const refusalOf = async (log: unknown) => {
    const { status, body } = await send({ operationId: operation.id, number: 0, log });
    return [status, body.code];
  };
  expect(await refusalOf([[90, 0]])).toEqual([409, "operation_log_too_fast"]);
  expect(await refusalOf([["choose", 0]])).toEqual([422, "operation_log_impossible"]);
  expect(await refusalOf([["extract", 0]])).toEqual([400, "invalid_request"]);
  expect(await refusalOf(Array(1001).fill(["warp", 0]))).toEqual([400, "invalid_request"]);
  expect((await user.call("/operations/checkpoint")).body).toEqual({ checkpoint: null });
});
