import { afterEach, expect, test, vi } from "vitest";
import { forgetAccounts } from "../../lib/client/account/local-copy.ts";
import { outboxStore } from "../../lib/client/operations/outbox.ts";
import { keepTrail } from "../../lib/client/rpg/trail.ts";
import type { Operation } from "../../lib/game/modes/operations/state.ts";

afterEach(() => vi.unstubAllGlobals());

/** As in a browser, its items are its own keys. */
function listableStorage(): Record<string, string> {
  const items = Object.create({
    setItem: (key: string, value: string) => Reflect.set(items, key, value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  return items;
}

test("signing out removes an account's unsent play, and keeps the guest's", () => {
  const [localStorage, sessionStorage] = [listableStorage(), listableStorage()];
  vi.stubGlobal("window", { localStorage, sessionStorage });
  for (const accountId of [crypto.randomUUID(), undefined]) {
    outboxStore(accountId, { startedAt: 1 } as Operation).write({ startedAt: 1, number: 0, sent: null, unsent: [] });
    keepTrail(accountId, []);
  }
  const keys = () => Object.keys({ ...localStorage, ...sessionStorage });
  expect(keys()).toHaveLength(4);
  forgetAccounts();
  expect(keys()).toEqual(["hero_operation_inputs_guest", "hero_guest_steps"]);
});
