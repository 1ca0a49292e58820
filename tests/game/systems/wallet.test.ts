import { expect, test } from "vitest";
import type { Draft } from "../../../lib/game/kernel/command.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { isRefusal } from "../../../lib/game/kernel/refusal.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { apply, loadCommand } from "../../../lib/game/play/apply.ts";
import { newPlayer } from "../../../lib/game/play/new-player.ts";
import { countToday, usedToday } from "../../../lib/game/systems/wallet/daily.ts";
import { configWith, must, NOW } from "../../support/game.ts";

function limit() {
  const [config, state] = [configWith(), { daily: [] }];
  return {
    state,
    use: (now: number, amount: number) => countToday({ config, state, now } as unknown as Draft, "limit", amount),
    used: (now: number) => usedToday(state.daily, "limit", { config, now }),
  };
}

test("a day starts at 00:00 UTC+9", () => {
  const { use, used } = limit();
  const midnight = Date.parse("2026-06-02T00:00:00+09:00");
  use(midnight - DAY_MS, 30);
  expect([used(midnight - 1), used(midnight)]).toEqual([30, 0]);
});

test("moving the clock back and forth frees no allowance twice", () => {
  const { use, used } = limit();
  use(NOW, 30);
  use(NOW + DAY_MS, 5);
  expect(used(NOW)).toBe(30);
  expect(used(NOW - DAY_MS)).toBe(5);
  use(NOW - DAY_MS, 1);
  expect([used(NOW), used(NOW + DAY_MS)]).toEqual([30, 5]);
});

test("a clock that was once far ahead gives nothing when it comes back, and the next day starts clean", async () => {
  const context = (now: number) => ({ config: configWith(), now, random: createRandom("daily") });
  let { state } = newPlayer(context(NOW));
  const send = async (now: number, command: object) => {
    const result = apply(state, must(await loadCommand(command)), context(now));
    if (isRefusal(result)) return result.code;
    state = result.state;
  };
  const tenBronze = { type: "shop.pull", packId: "bronze", count: 10 };
  for (const _ of range(3)) await send(NOW + 1000 * DAY_MS, tenBronze);
  expect(await send(NOW, tenBronze)).toBe("daily_limit");
  await send(NOW, { type: "battle.start" });
  expect(await send(NOW, tenBronze)).toBe("daily_limit");
  expect(await send(NOW + DAY_MS, tenBronze)).toBeUndefined();
});

test("only the last few days are kept", () => {
  const { use, state } = limit();
  for (let day = 0; day < 100; day++) use(NOW + day * DAY_MS, 1);
  expect(state.daily).toHaveLength(7);
});
