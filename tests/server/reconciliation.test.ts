import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { range, sum } from "../../lib/game/kernel/lists.ts";
import type { User } from "../../scripts/harness/client.ts";
import { ENGINES, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { crowdSql, reconciliationPages } from "../../scripts/harness/reconciliation.ts";
import { attemptSql } from "../support/attempt.ts";

const PULL = { type: "shop.pull", packId: "bronze", count: 1 };

describe.each(ENGINES)("reconciliation on %s", (engine) => {
  let host: TestHost;
  let owner: User;
  beforeAll(async () => {
    host = await openHost(engine);
    owner = await host.client.owner();
  });
  afterAll(() => host.close());

  const mismatches = async () => (await reconciliationPages(owner)).flatMap(({ items }) => items);

  test("commands that commit during a check raise no alarm", async () => {
    const user = await host.client.signUp();
    const [checks] = await Promise.all([
      Promise.all(range(10).map(mismatches)),
      Promise.all(range(10).map(() => user.command(PULL))),
    ]);
    expect(checks.flat()).toEqual([]);
    expect(await reconciliationPages(owner)).toEqual([{ players: 1, entries: 11, items: [], next: null }]);
    expect(await attemptSql(host, "game_server", user, "select private.reconcile(9, 9, 9)")).toBe("denied");
  });

  test("it finds each kind of planted mismatch, across pages that are bounded by players and by entries", async () => {
    const saving = (path: string, value: object) =>
      `update private.players set state = jsonb_set(state, '{${path}}', '${JSON.stringify(value)}') where id`;
    const planted: [string, object][] = [
      ["update profiles set balance = 7 where id", { balance: 7, ledger: 990, state: 990 }],
      ["delete from ledger where reason = 'pull' and player_id", { balance: 990, ledger: 1000, state: 990 }],
      ["delete from ledger where player_id", { balance: 990, ledger: 0, state: 990 }],
      [`update private.players set state = state || '{"balance": 991}' where id`, { ledger: 990, state: 991 }],
      [`update private.players set state = state || '{"balance": "x"}' where id`, { ledger: 990, state: null }],
      ["delete from private.players where id", { ledger: 990, state: null }],
      [
        "delete from item_ledger where reason = 'pull' and player_id",
        { holdings: [{ kind: "card", state: expect.any(Number) }] },
      ],
      [
        saving("gear, owned", { ring: 2 }),
        { holdings: [{ kind: "gear", itemId: "ring", cardId: null, ledger: 0, state: 2 }] },
      ],
      [saving("skins, unlocked", ["frost"]), { holdings: [{ kind: "skin", itemId: "frost", ledger: 0, state: 1 }] }],
      [
        saving("modes, loadout", {
          stash: [{ item: { id: "rifle", issued: true, fitted: [{ id: "scope", level: 2 }] }, count: 3 }],
        }),
        { holdings: [{ kind: "item", itemId: "scope", level: 2, ledger: 0, state: 3 }] },
      ],
      [
        `update private.players set state = state || '{"cards": [7, {"count": "x"}], "gear": {"owned": 1}}' where id`,
        { holdings: expect.arrayContaining([expect.objectContaining({ cardId: 1, state: 0 })]) },
      ],
    ];
    const expected: object[] = [];
    for (const [statement, figures] of planted) {
      const user = await host.client.signUp();
      await user.command(PULL);
      await host.rows(`${statement} = '${user.id}'`);
      expected.unshift({ id: user.id, email: user.email, ...figures });
    }
    await host.rows(crowdSql("veteran", 1, 50_000));
    await host.rows(crowdSql("newcomer", 1100, 1));

    const pages = await reconciliationPages(owner);
    expect(pages.map(({ players }) => players)).toEqual([1000, 101, 12]);
    expect(await host.rows("select count(*) from ledger")).toEqual([{ count: sum(pages.map((page) => page.entries)) }]);
    expect(pages.flatMap(({ items }) => items)).toMatchObject(expected);
  });
});
