import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { drawCard, drawStream } from "../../lib/game/systems/shop/draw.ts";
import { findOffer } from "../../lib/game/systems/shop/table.ts";
import { callAsCaller } from "../../lib/server/db/transaction.ts";
import { TURNS_BETWEEN_VACUUMS } from "../../lib/server/embedded/pglite.ts";
import { recentSaves } from "../../lib/server/players/recent-saves.ts";
import { ENGINES, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { configWith, must, NOW } from "../support/game.ts";

const pull = (packId: string, count: number) => ({ type: "shop.pull", packId, count });

describe.each(ENGINES)("the command transaction on %s", (engine) => {
  let host: TestHost;
  beforeAll(async () => {
    host = await openHost(engine);
  });
  afterAll(() => host.close());

  test("after a burst from several players, state, balance, ledger, draws and receipts agree", async () => {
    const users = await Promise.all(range(4).map(() => host.client.signUp()));
    await Promise.all(
      users.flatMap((user) => range(15).map((index) => user.command(pull("hero", 1), `key-${index % 12}`))),
    );
    const accounts = await host.rows(`
      select p.balance, (s.state->>'balance')::int as state,
        (select sum(amount)::int from ledger where player_id = p.id) as ledger,
        (select count(*) from draws where player_id = p.id) as draws,
        (select count(*) from private.receipts where player_id = p.id) as receipts
      from profiles p join private.players s using (id)`);
    expect(accounts).toEqual(users.map(() => ({ balance: 0, state: 0, ledger: 0, draws: 10, receipts: 10 })));
  });

  test("a failure at the last write leaves nothing behind, and the same key then works", async () => {
    const user = await host.client.signUp();
    const before = await user.player();
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    await host.rows("alter table private.receipts add constraint broken check (key <> 'doomed')");
    expect(await user.command(pull("hero", 10), "doomed")).toMatchObject({
      status: 503,
      body: { code: "unavailable" },
    });
    await host.rows("alter table private.receipts drop constraint broken");
    logged.mockRestore();

    expect(await user.player()).toEqual(before);
    expect(await host.rows(`select amount from ledger where player_id = '${user.id}'`)).toEqual([{ amount: 1000 }]);
    expect(await host.rows(`select from draws where player_id = '${user.id}'`)).toEqual([]);
    expect((await user.command(pull("hero", 10), "doomed")).body.player.balance).toBe(100);
  });

  test("each logged draw can be recomputed from the secret seed, which no answer holds", async () => {
    const user = await host.client.signUp();
    const { text } = await user.command(pull("hero", 10));
    const { serverSeed } = must(
      (await host.rows(`select state->'drawSeed' as seed from private.players where id = '${user.id}'`))[0],
    ).seed;
    expect(text).not.toContain(serverSeed);
    const { table, tableHash } = must(findOffer(configWith(), "hero", NOW));
    const draws = await host.rows(`select * from draws where player_id = '${user.id}'`);
    expect(draws).toHaveLength(10);
    for (const draw of draws) {
      const { cardId, rarity } = drawCard(
        table,
        draw.pity_before,
        drawStream({ serverSeed, clientSeed: draw.client_seed, nonce: draw.nonce }),
      );
      expect(draw).toMatchObject({
        card_id: cardId,
        rarity,
        table_hash: tableHash,
        config_version: 1,
        banner_id: "season-1",
      });
    }
  });

  test("a pull takes one statement to read and one to write", async () => {
    const user = await host.client.signUp();
    await user.player();
    const statements = vi.spyOn(host.db.getExecutor(), "executeQuery");
    const transactions = vi.spyOn(host.db, "transaction");
    expect((await user.command(pull("hero", 10))).status).toBe(200);
    const called = statements.mock.calls.map(([{ sql }]) => /private\."?(\w+)/.exec(sql)?.[1]);
    const begun = transactions.mock.calls.length;
    vi.restoreAllMocks();
    // The rate limiter asks now and then.
    expect([called.filter((name) => name !== "count_hits"), begun]).toEqual([["read_for_command", "save_player"], 0]);
  });

  test("an account's poll takes one statement", async () => {
    const user = await host.client.signUp();
    await user.player();
    const statements = vi.spyOn(host.db.getExecutor(), "executeQuery");
    await user.player();
    const called = statements.mock.calls.flatMap(([{ sql }]) => /private\."?(\w+)/.exec(sql)?.[1] ?? []);
    vi.restoreAllMocks();
    expect(called).toEqual(["read_for_command"]);
  });

  test("an instance's copy of a save counts only until anything else writes the row", async () => {
    const user = await host.client.signUp();
    await user.command(pull("hero", 1));
    const values = [user.id, "key", new Date(host.clock.now).toISOString(), recentSaves.get(user.id)?.stamp];
    expect(await callAsCaller(host.db, user, "read_for_command", values)).toMatchObject({ version: 1, state: null });
    // The version stays, as it could after a database is restored.
    await host.rows(`update private.players set state = state || '{"nickname": "Restored"}' where id = '${user.id}'`);
    const { player } = (await user.command(pull("hero", 1))).body;
    expect(player).toMatchObject({ nickname: "Restored", version: 2, balance: 800 });
  });

  test("a refused command leaves no trace in the next one", async () => {
    const user = await host.client.signUp();
    await user.command(pull("hero", 10));
    expect((await user.command(pull("hero", 10))).body.code).toBe("insufficient_sns");
    const { player } = (await user.command(pull("hero", 1))).body;
    expect(player).toMatchObject({ version: 2, balance: 0, fairness: { nonce: 11 } });
    expect(await user.player()).toEqual(player);
  });

  test("row-level security holds in both statements", async () => {
    const [user, stranger] = [await host.client.signUp(), await host.client.signUp()];
    const before = await user.player();
    const time = new Date(host.clock.now).toISOString();
    const read = (caller: typeof user) =>
      callAsCaller(host.db, caller, "read_for_command", [user.id, "key", time, null]);
    expect([await read(user), await read(stranger)]).toMatchObject([{ version: 0 }, null]);
    expect(await callAsCaller(host.db, stranger, "save_player", [user.id, 0, 1, "{}", "{}", time])).toBeNull();
    const gift = JSON.stringify({ ledger: [{ amount: 1, balance: 1, reason: "", subject: "" }] });
    await expect(callAsCaller(host.db, stranger, "record_history", [user.id, gift, time])).rejects.toThrow(
      "row-level security",
    );
    expect(await user.player()).toEqual(before);
  });

  test("daily limits follow the host's clock", async () => {
    const user = await host.client.signUp();
    for (const _ of range(3)) await user.command(pull("bronze", 10));
    expect((await user.command(pull("bronze", 1))).body.code).toBe("daily_limit");
    host.clock.now += DAY_MS;
    expect((await user.command(pull("bronze", 1))).status).toBe(200);
  });

  test.runIf(engine === "PGlite")("the space of old saves is used again", async () => {
    const size = async () => must((await host.rows("select pg_relation_size('private.players') as bytes"))[0]).bytes;
    const rewrite = () =>
      host.rows(
        range(50)
          .map(() => "update private.players set state = state")
          .join(";"),
      );
    await (await host.client.signUp()).player();
    await rewrite();
    const grown = await size();
    for (const _ of range(TURNS_BETWEEN_VACUUMS)) await host.rows("select");
    await rewrite();
    expect(await size()).toBeLessThan(grown * 1.2);
  });

  test.runIf(engine === "Postgres")(
    "connections cut in mid-command lose nothing, and retries charge once",
    async () => {
      const user = await host.client.signUp();
      await user.player();
      const logged = vi.spyOn(console, "error").mockImplementation(() => {});
      const cut =
        "select pg_terminate_backend(pid, 30000) from pg_stat_activity where datname = current_database() and usename = current_user and pid <> pg_backend_pid()";
      await host.rows(`
      create function private.dawdle() returns trigger language plpgsql as $$ begin perform pg_sleep(0.2); return new; end $$;
      create trigger dawdle before insert on ledger for each row execute function private.dawdle()`);
      const sendAll = () => Promise.all(range(5).map((index) => user.command(pull("hero", 1), `cut-${index}`)));
      const interrupted = sendAll();
      await vi.waitUntil(
        async () =>
          (
            await host.rows(
              "select from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()",
            )
          ).length > 0,
        { timeout: 30_000, interval: 10 },
      );
      await host.rows(cut);
      expect((await interrupted).map(({ status }) => status)).toContain(503);
      logged.mockRestore();

      expect((await sendAll()).map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
      expect(await user.player()).toMatchObject({ balance: 500, version: 5 });
    },
  );
});
