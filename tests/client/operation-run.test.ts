import { afterEach, expect, test, vi } from "vitest";
import { JOURNAL_KEY } from "../../lib/client/guest/journal.ts";
import { HISTORY_KEY } from "../../lib/client/history/guest-history.ts";
import { CHECKPOINT_KEY, createGuestOperations } from "../../lib/client/operations/guest-operations.ts";
import { controlOf, DEFAULT_KEYS, rebound } from "../../lib/client/operations/keys.ts";
import type { Outbox } from "../../lib/client/operations/outbox.ts";
import { Pacing } from "../../lib/client/operations/pacing.ts";
import { type OperationRun, resumeRun, type Wiring } from "../../lib/client/operations/run.ts";
import { Refused } from "../../lib/client/refused.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { walking } from "../../lib/game/modes/operations/field/controls.ts";
import { snapshotOf } from "../../lib/game/modes/operations/field/field.ts";
import { operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";
import { deployCommand, flownSegments, shorten } from "../support/operations.ts";

afterEach(() => vi.useRealTimers());

/** A guest's real host, behind a line that can lose requests or answers. */
async function deployedGuest() {
  const [storage, config] = [memoryStorage(), configWith(shorten)];
  const game = guestTab(storage, () => config);
  const operation = must(operationsSlice.read((await game.send(deployCommand({ sizeId: "medium" }))).player).current);
  const real = createGuestOperations({
    storage: () => storage,
    config: async () => config,
    now: () => NOW + 3_600_000,
    exclusively: async (work) => work(),
  });
  const line = { loses: "nothing" as "nothing" | "requests" | "answers" };
  const browser = () => {
    let kept = "null";
    const wiring: Wiring = {
      operation,
      onSettled: vi.fn(),
      store: {
        read: (): Outbox | undefined => JSON.parse(kept) ?? undefined,
        write(outbox) {
          kept = JSON.stringify(outbox);
        },
      },
      host: {
        checkpoint: real.checkpoint,
        async send(segment) {
          const answer = line.loses === "requests" ? undefined : await real.send(segment);
          if (line.loses !== "nothing") throw new Refused("offline");
          return answer;
        },
      },
    };
    return wiring;
  };
  vi.useFakeTimers();
  return { storage, game, operation, line, browser };
}

async function walk(run: OperationRun, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) {
    run.play(walking(tick * 3));
    await vi.advanceTimersByTimeAsync(33);
  }
}

test("ten seconds of silence pause the game, and it goes on when the host answers", async () => {
  const { line, browser } = await deployedGuest();
  const run = must(await resumeRun(browser()));
  line.loses = "requests";
  await walk(run, 400);
  expect([run.isSilent, run.field.world.tick]).toEqual([true, 300]);
  line.loses = "nothing";
  await vi.advanceTimersByTimeAsync(1000);
  expect([run.isSilent, run.trouble, run.play(0)]).toEqual([false, null, true]);
});

test.each(["nothing", "requests", "answers"] as const)(
  "a reload goes on from the same moment when the line loses %s",
  async (loses) => {
    const { line, browser } = await deployedGuest();
    const wiring = browser();
    const run = must(await resumeRun(wiring));
    line.loses = loses;
    await walk(run, 200);
    vi.clearAllTimers();
    line.loses = "nothing";
    expect(snapshotOf(must(await resumeRun(wiring)).field)).toEqual(snapshotOf(run.field));
  },
);

test("a reload cannot undo an ending that never reached the host", async () => {
  const { game, line, browser } = await deployedGuest();
  const wiring = browser();
  const run = must(await resumeRun(wiring));
  line.loses = "requests";
  run.act(["abandon", 0]);
  await vi.advanceTimersByTimeAsync(1);
  vi.clearAllTimers();
  line.loses = "nothing";
  expect(await resumeRun(wiring)).toBeNull();
  expect(operationsSlice.read(await game.load()).result?.ending).toBe("abandoned");
});

test("an extraction whose answer is lost pays once", async () => {
  const { game, operation, line, browser } = await deployedGuest();
  const wiring = browser();
  const { segments } = flownSegments(operation);
  const { number, log } = must(segments.pop());
  for (const segment of segments) await wiring.host.send(segment);
  wiring.store.write({ startedAt: operation.startedAt, number, sent: null, unsent: log });
  line.loses = "answers";
  await expect(resumeRun(wiring)).rejects.toThrow("offline");
  const paid = await game.load();
  line.loses = "nothing";
  await expect(resumeRun(wiring)).rejects.toThrow("operation_over");
  expect(await game.load()).toEqual(paid);
  expect(paid.balance).toBe(1000 - 300 + 200 + must(operationsSlice.read(paid).result).bonus);
});

test("of two devices, the one that the host hears second stops, and can take over", async () => {
  const { browser } = await deployedGuest();
  const [phone, laptop] = [browser(), browser()];
  const [first, second] = [must(await resumeRun(phone)), must(await resumeRun(laptop))];
  await walk(first, 90);
  second.play(0);
  await walk(second, 100);
  expect([second.broken?.message, second.play(0)]).toEqual(["operation_overtaken", false]);
  expect(snapshotOf(must(await resumeRun(laptop)).field)).toEqual(snapshotOf(first.field));
});

test("a guest's damaged snapshot starts the operation again, with its stake", async () => {
  const { storage, browser } = await deployedGuest();
  await walk(must(await resumeRun(browser())), 90);
  storage.setItem(CHECKPOINT_KEY, must(storage.getItem(CHECKPOINT_KEY)).replace('"hero"', '"zero"'));
  expect(must(await resumeRun(browser())).field.world.tick).toBe(0);
});

test.each([CHECKPOINT_KEY, JOURNAL_KEY])("the battle history gives its room to an operation's %s", async (needy) => {
  const { storage, game, browser } = await deployedGuest();
  storage.setItem(HISTORY_KEY, "[]");
  storage.failWrite = (key) => key === needy && storage.items.has(HISTORY_KEY);
  const run = must(await resumeRun(browser()));
  await walk(run, 90);
  run.act(["abandon", 0]);
  await vi.advanceTimersByTimeAsync(1);
  expect([run.trouble, operationsSlice.read(await game.load()).result?.ending]).toEqual([null, "abandoned"]);
});

test("a key that is taken changes places, and a reserved one is refused", () => {
  expect(rebound(DEFAULT_KEYS, "dash", "KeyQ")).toMatchObject({ dash: "KeyQ", swap: "Space" });
  expect(rebound(DEFAULT_KEYS, "dash", "Tab")).toBeUndefined();
  expect(controlOf(DEFAULT_KEYS, "ArrowUp")).toBe("up");
  expect(controlOf(must(rebound(DEFAULT_KEYS, "dash", "ArrowUp")), "ArrowUp")).toBe("dash");
});

test("a wound holds two ticks back, and a menu holds a fight until the hero is steered", () => {
  const pacing = new Pacing();
  const heldBack = (isSteered: boolean) => range(30).filter(() => pacing.holdsBack(isSteered)).length;
  pacing.hear({ type: "hurt", damage: 1 });
  expect(heldBack(true)).toBe(2);
  pacing.catchBreath();
  expect(heldBack(false)).toBe(20);
  pacing.catchBreath();
  expect(heldBack(true)).toBe(0);
});
