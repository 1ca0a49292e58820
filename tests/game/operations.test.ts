import { expect, test } from "vitest";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { isRefusal } from "../../lib/game/kernel/refusal.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { contractOf, minibossHealth, termsOf } from "../../lib/game/modes/operations/contract.ts";
import { openField } from "../../lib/game/modes/operations/field/field.ts";
import type { LogEntry } from "../../lib/game/modes/operations/field/step.ts";
import type { Checkpoint, Segment } from "../../lib/game/modes/operations/segments.ts";
import { advanceOperation } from "../../lib/game/modes/operations/settle.ts";
import { type ContractChoice, operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { apply, loadCommand } from "../../lib/game/play/apply.ts";
import { checkConfig } from "../../lib/game/publishing/check-config.ts";
import { loadoutOf } from "../../lib/game/systems/loadout/storage.ts";
import { salvageSale } from "../../lib/game/systems/loadout/trade.ts";
import { operations } from "../../scripts/simulate/operations.ts";
import { runMode } from "../../scripts/simulate/run-mode.ts";
import { Table } from "../../scripts/simulate/table.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { deployCommand, flownSegments, SMALL, shorten } from "../support/operations.ts";

const progressOf = (table: Table) => operationsSlice.read(table.state);
const contextOf = ({ config, now }: Table) => ({ config, now, random: createRandom("context") });

async function deployed(choice: Partial<ContractChoice> = {}, table = new Table(configWith(shorten), "operations")) {
  await table.send(deployCommand(choice));
  const operation = must(progressOf(table).current);
  let checkpoint: Checkpoint | undefined;
  /** Gives a refusal's code, or nothing. */
  function send(segment: Segment) {
    const advance = advanceOperation(table.state, checkpoint, segment, contextOf(table), apply);
    if (isRefusal(advance)) return advance.code;
    if ("checkpoint" in advance) checkpoint = advance.checkpoint;
    else table.step("the settlement", () => advance.settled);
  }
  const play = (number: number, ...log: LogEntry[]) => send({ operationId: operation.id, number, log });
  function flyOut(leaveOut = 0) {
    table.now += 3_600_000;
    const { segments } = flownSegments(operation);
    for (const segment of segments.slice(0, segments.length - leaveOut)) expect(send(segment)).toBeUndefined();
    return segments;
  }
  return { table, operation, send, play, flyOut };
}

async function refusalOf(table: Table, command: object) {
  const outcome = apply(table.state, must(await loadCommand(command)), contextOf(table));
  return isRefusal(outcome) ? outcome.code : undefined;
}

test.each([
  ["small", 100, 18, 24, 540],
  ["medium", 300, 30, 40, 600],
  ["large", 700, 45, 60, 600],
])(
  "a %s operation costs %i and has %i to %i rooms and a signal at %i s",
  async (sizeId, stake, least, most, signalSeconds) => {
    const { table, operation } = await deployed({ sizeId }, new Table(configWith(), sizeId));
    expect(table.state.balance).toBe(1000 - stake);
    expect(operation.setup).toMatchObject({ rooms: { least, most }, signalSeconds });
    expect(operation.setup.kit.stats).toMatchObject({ max_health: 125, defense: 3, movement_speed: 180 });
    expect(openField(operation.setup).terrain.rooms.filter(({ kind }) => kind === "exit")).toHaveLength(1);
  },
);

test("a miniboss has 620 x (1 + 0.22 x (stage - 1)) x difficulty HP, and each stage's is its own", () => {
  const config = configWith();
  expect([1, 2, 5].map((stage) => minibossHealth(config, stage, 100))).toEqual([620, 756, 1165]);
  const choice = { ...SMALL, regionId: "reef", difficultyId: "veteran" };
  expect(must(contractOf({ modes: {}, balance: 0 }, config, choice)).setup.enemies.miniboss.health).toBe(1205);
  const minibosses = config.operationRegions.map(({ miniboss }) => miniboss);
  expect(new Set(minibosses.map(({ cardId }) => cardId)).size).toBe(5);
  expect(new Set(minibosses.map(({ attacks }) => attacks.join())).size).toBe(5);
});

test("a deployment that cannot be set up is refused", async () => {
  const table = new Table(configWith(), "refused");
  const terms = termsOf(must(contractOf(table.state, table.config, SMALL)));
  expect(await refusalOf(table, { ...deployCommand(), terms })).toBeUndefined();
  expect(await refusalOf(table, deployCommand({ regionId: "wilds" }))).toBe("region_locked");
  expect(await refusalOf(table, deployCommand({ sizeId: "huge" }))).toBe("unknown_contract");
  expect(await refusalOf(table, deployCommand({ penaltyIds: ["frenzy", "frenzy"] }))).toBe("unknown_contract");
  expect(await refusalOf(table, deployCommand({ free: true }))).toBe("free_contract_not_needed");
  expect(await refusalOf(table, { ...deployCommand(), heroCardId: 10 })).toBe("card_not_owned");
  table.config.operationSizes[0].contractStake = 1001;
  expect(await refusalOf(table, { ...deployCommand(), terms })).toBe("stale_terms");
  expect(await refusalOf(table, deployCommand())).toBe("insufficient_sns");
  await table.send(deployCommand({ sizeId: "medium" }));
  expect(await refusalOf(table, deployCommand({ sizeId: "medium" }))).toBe("operation_running");
});

test("a player who cannot pay gets the free contract, and can sell its finds from the bag", async () => {
  const table = new Table(configWith(shorten), "free");
  table.state.balance = 99;
  expect(await refusalOf(table, deployCommand({ free: true, sizeId: "large" }))).toBe("unknown_contract");
  const { flyOut } = await deployed({ free: true, difficultyId: "veteran" }, table);
  flyOut();
  const result = must(progressOf(table).result);
  expect([result.ending, result.bonus, table.state.balance]).toEqual(["extracted", 0, 99]);
  const { bag } = loadoutOf(table.state, table.config);
  expect(bag.map(({ item }) => item.id)).toEqual(result.finds);
  const { paid } = salvageSale(table.config, bag, 4000);
  await table.send({ type: "loadout.unpack", sell: true });
  expect([paid > 0, table.state.balance]).toEqual([true, 99 + paid]);
});

test("an extraction brings the bag home, pays the recovery once, ranks, and a boss opens the next region", async () => {
  const { table, flyOut, send } = await deployed({ sizeId: "large" });
  const segments = flyOut();
  const { measures, bonus, finds, ...result } = must(progressOf(table).result);
  expect(result).toMatchObject({
    ending: "extracted",
    firstBossKill: true,
    bossReward: table.config.operationRegions[0]?.firstKillReward,
    places: { value: 1, kills: 1, seconds: 1 },
  });
  expect(measures.value).toBe(Math.floor(((measures.value - bonus) * 170) / 100));
  expect(loadoutOf(table.state, table.config).bag.map(({ item }) => item.id)).toEqual(finds);
  expect(table.state.balance).toBe(1000 - 700 + bonus + 200);
  expect(eventsOf(table.events, "board.scored").map(({ board }) => board)).toEqual(
    ["value", "kills", "seconds"].map((measure) => `operations.large.${measure}`),
  );
  expect(send(segments[segments.length - 1])).toBe("operation_over");

  await table.send({ type: "loadout.unpack", sell: true });
  expect(await refusalOf(table, deployCommand({ regionId: "wilds" }))).toBeUndefined();
  table.config.operations.recoveryPerDay = bonus + 1;
  (await deployed({ sizeId: "medium" }, table)).flyOut();
  expect(progressOf(table).result).toMatchObject({ firstBossKill: false, bonus: 1, capped: true });
});

test.each(["died", "abandoned"])("a hero who has %s loses the bag", async (ending) => {
  const { table, flyOut } = await deployed();
  flyOut();
  for (const kind of [...table.config.operationRegions[0].commonEnemies, table.config.operationRegions[0].swarmEnemy])
    Object.assign(kind, { health: 9999, damage: 999, speed: 250, keepsAway: 0 });
  const again = await deployed({}, table);
  expect(again.operation.setup.kit.bag.items.length).toBeGreaterThan(0);
  if (ending === "died") again.flyOut();
  else again.play(0, ["abandon", 0]);
  expect(progressOf(table).result).toMatchObject({ ending, bonus: 0, measures: { value: 0 }, places: {} });
  expect(loadoutOf(table.state, table.config)).toMatchObject({ bag: [], deployed: null });
  expect(table.state.balance).toBe(800);
});

test("a forged, overlong, early or out-of-turn log is refused, and a retry changes nothing", async () => {
  const { table, play } = await deployed();
  table.now += 2000;
  expect(play(0, [90, 0])).toBe("operation_log_too_fast");
  table.now += 60_000;
  expect(play(0, [601, 0])).toBe("operation_log_too_long");
  const forgeries: LogEntry[][] = [
    [["choose", 0]],
    [["warp", 3]],
    [["drop", 1]],
    [[1, 63]],
    [[1, 1 << 13]],
    [
      ["abandon", 0],
      [1, 0],
    ],
  ];
  for (const log of forgeries) expect(play(0, ...log)).toBe("operation_log_impossible");
  expect(play(1, [1, 0])).toBe("operation_overtaken");
  expect([play(0, [90, 0]), play(0, [90, 0]), play(0, [90, 1]), play(1, [1, 0])]).toEqual([
    undefined,
    undefined,
    "operation_overtaken",
    undefined,
  ]);
});

test("an operation that meets other rules settles at its last snapshot, with the stake returned", async () => {
  const { table, operation, flyOut, play } = await deployed({ sizeId: "medium" });
  flyOut(1);
  operation.setup.rules = 0;
  play(99);
  const { ending, finds, bonus, firstBossKill } = must(progressOf(table).result);
  expect([ending, bonus, table.state.balance - (firstBossKill ? 200 : 0)]).toEqual(["recalled", 0, 1000]);
  expect(loadoutOf(table.state, table.config).bag).toHaveLength(finds.length);
  expect(finds.length).toBeGreaterThan(0);
});

test("with map generation off, every operation has the same map", async () => {
  const config = configWith(({ features }) =>
    Object.assign(features, { mapGeneration: false, runSetup: false, extraction: false, mapObstacles: false }),
  );
  const [first, second] = await Promise.all(["a", "b"].map((seed) => deployed({}, new Table(config, seed))));
  expect(openField(first.operation.setup).terrain).toEqual(openField(second.operation.setup).terrain);
  expect(first.operation.setup.seed).not.toBe(second.operation.setup.seed);
});

test.each<[string, (config: Config) => unknown]>([
  ["span_backwards", ({ operationSizes }) => (operationSizes[0].rooms.least = 25)],
  ["too_few_rooms", ({ operationSizes }) => (operationSizes[0].fightingRooms = 14)],
  ["signal_after_limit", ({ operationSizes }) => (operationSizes[0].signalSeconds = 1190)],
  ["none_on_offer", ({ operationRegions }) => operationRegions.map((region) => (region.retired = true))],
  ["duplicate_id", ({ operations }) => operations.penalties.push(operations.penalties[0])],
])("publishing is refused for %s", (code, edit) => {
  expect(checkConfig(configWith(edit), configWith(), NOW).problems.map((problem) => problem.code)).toEqual([code]);
});

test("bots play every size to its end", async () => {
  expect(await runMode(operations, configWith(shorten), 3, "test")).toMatchObject({
    finished: 3,
    won: 3,
    violations: 0,
  });
});
