import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { range, sum } from "../../lib/game/core/lists.ts";
import { attemptSql } from "../support/attempt.ts";
import type { User } from "../support/client.ts";
import { ENGINES, openHost, type TestHost } from "../support/in-process.ts";
import { crowdSql, reconcile } from "../support/reconciliation.ts";

const PULL = { type: "shop.pull", packId: "bronze", count: 1 };

describe.each(ENGINES)("reconciliation on %s", (engine) => {
  let host: TestHost;
  let owner: User;
  beforeAll(async () => {
    host = await openHost(engine);
    owner = await host.client.owner();
  });
  afterAll(() => host.close());

  const mismatches = async () => (await reconcile(owner)).flatMap(({ items }) => items);

  test("commands that commit during a check raise no alarm", async () => {
    const user = await host.client.signUp();
    const [checks] = await Promise.all([
      Promise.all(range(10).map(mismatches)),
      Promise.all(range(10).map(() => user.command(PULL))),
    ]);
    expect(checks.flat()).toEqual([]);
    expect(await reconcile(owner)).toEqual([{ players: 1, entries: 11, items: [], next: null }]);
    expect(await attemptSql(host, "game_server", user, "select private.reconcile(9, 9, 9)")).toBe("denied");
  });

  test("it finds each kind of planted mismatch, across pages that are bounded by players and by entries", async () => {
    const planted: [string, object][] = [
      ["update profiles set balance = 7 where id", { balance: 7, ledger: 990, state: 990 }],
      ["delete from ledger where reason = 'pull' and player_id", { balance: 990, ledger: 1000, state: 990 }],
      ["delete from ledger where player_id", { balance: 990, ledger: 0, state: 990 }],
      [`update private.players set state = state || '{"balance": 991}' where id`, { ledger: 990, state: 991 }],
      [`update private.players set state = state || '{"balance": "x"}' where id`, { ledger: 990, state: null }],
      ["delete from private.players where id", { ledger: 990, state: null }],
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

    const pages = await reconcile(owner);
    expect(pages.map(({ players }) => players)).toEqual([1000, 101, 7]);
    expect(await host.rows("select count(*) from ledger")).toEqual([{ count: sum(pages.map((page) => page.entries)) }]);
    expect(pages.flatMap(({ items }) => items)).toMatchObject(expected);
  });
});
