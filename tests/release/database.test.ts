import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { App } from "@supabase/lite";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { summariseLatest, zoneOffset } from "../../lib/client/profile/totals.ts";
import { defaultContent } from "../../lib/content/index.ts";
import type { Dashboard } from "../../lib/contract/dashboard.ts";
import { hashJson } from "../../lib/game/kernel/hash.ts";
import { sum } from "../../lib/game/kernel/lists.ts";
import { operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { readConfig } from "../../lib/game/play/config.ts";
import { checkConfig } from "../../lib/game/publishing/check-config.ts";
import { diff } from "../../lib/game/publishing/diff.ts";
import { applyChanges, valueAt } from "../../lib/game/publishing/merge.ts";
import { toTimestamp } from "../../lib/server/db/time.ts";
import { restore } from "../../lib/server/embedded/backup.ts";
import { connect } from "../../lib/server/embedded/connection.ts";
import { copyRows } from "../../lib/server/embedded/copy-rows.ts";
import { hostOn } from "../../lib/server/embedded/open.ts";
import { queueOn } from "../../lib/server/embedded/pglite.ts";
import { releaseOf } from "../../lib/server/liveops/release.ts";
import type { Host } from "../../lib/server/services.ts";
import { readSettings } from "../../lib/server/settings.ts";
import { type Client, publishConfig, type User } from "../../scripts/harness/client.ts";
import { clientOf, ENGINES, openHost } from "../../scripts/harness/in-process.ts";
import { createDatabase } from "../../scripts/harness/postgres.ts";
import { claim } from "../../scripts/harness/staff.ts";
import { tempFolder } from "../../scripts/harness/temp-folder.ts";
import { nextMove } from "../support/adventurer.ts";
import { findings, verifyNewestSeed } from "../support/fairness.ts";
import { befriend, friendsOf } from "../support/friends.ts";
import { configWith } from "../support/game.ts";
import { liveOf, playMoves } from "../support/live.ts";
import { frozenBy, RELEASES } from "../support/release/frozen.ts";

/** A Postgres database as the release left it: its migrations and its rows, and nothing later. */
async function postgresFrom(archive: string) {
  const DATABASE_URL = await createDatabase();
  const source = queueOn(await PGlite.create({ loadDataDir: new Blob([gunzipSync(readFileSync(archive))]) }));
  const { lite, db, close } = await connect(readSettings({ DATABASE_URL }));
  await new App({ connection: lite, auth: { enabled: true, jwt_secret: "x".repeat(32) } }).ensureSystemSchema();
  await sql`create schema if not exists supabase_migrations; create table if not exists
    supabase_migrations.schema_migrations (version text primary key, statements text[], name text)`.execute(db);
  const { rows } = await sql<{ version: string }>`select version from supabase_migrations.schema_migrations`.execute(
    source,
  );
  for (const file of readdirSync("supabase/migrations").sort()) {
    if (rows.some(({ version }) => file.startsWith(version)))
      await sql.raw(readFileSync(`supabase/migrations/${file}`, "utf8")).execute(db);
  }
  await db.transaction().execute((to) => source.transaction().execute((from) => copyRows(from, to)));
  await Promise.all([source.destroy(), close()]);
  return DATABASE_URL;
}

describe.each(RELEASES.flatMap((release) => ENGINES.map((engine) => [release, engine])))(
  "the database of %s, on %s",
  (release, engine) => {
    const frozen = frozenBy(release);
    const { now, password, longPassword, unsent, picture, session, answers } = frozen.json("database.json");
    const users = new Map<string, User>();
    const named = (name: string) => users.get(`${name}@example.com`) as User;
    const owner = () => users.get(answers.at(-1).email) as User;
    let downMs = 0;
    let client: Client;
    let host: Host;
    /** Version 1, as the release stored it. */
    let seed: { hash: string; content: unknown };
    let close: () => Promise<void>;

    beforeAll(async () => {
      const [folder, archive] = [tempFolder(), frozen.path("database.tar.gz")];
      if (engine === "PGlite") await restore(folder.path, archive);
      const DATABASE_URL = engine === "Postgres" ? await postgresFrom(archive) : undefined;
      const settings = readSettings({ DATABASE_URL, SNSHERO_DATA_DIR: folder.path });
      host = await hostOn(await connect(settings), settings, () => now + downMs);
      close = () => host.close().finally(folder.remove);
      seed = await host.db
        .selectFrom("private.config_versions")
        .select(["hash", "content"])
        .where("version", "=", 1)
        .executeTakeFirstOrThrow();
      // This instance has no new defaults, so that the answers can be compared before another publishes them.
      client = clientOf({ ...host, release: releaseOf(1, readConfig(seed.content, defaultContent)) });
    });
    afterAll(() => close());

    test("every player has facts for segments, as of their last command", async () => {
      const { rows } = await sql<{ agrees: boolean }>`select (facts.balance, joined_at, ranked_wins, cards_owned > 4)
          = (profiles.balance, created_at, (state #> '{record, wins}')::integer, true) and seen_at >= active_at as agrees
        from profiles join private.players using (id) left join private.player_facts facts on player_id = id`.execute(
        host.db,
      );
      expect(new Set(rows.map(({ agrees }) => agrees))).toEqual(new Set([true]));
    });

    test("every payment for a pull is placed under the version of its draws", async () => {
      const { rows } = await sql<{ agrees: boolean }>`select ledger.config_version = draws.config_version as agrees
        from ledger join draws using (player_id, created_at) where reason = 'pull'`.execute(host.db);
      expect(new Set(rows.map(({ agrees }) => agrees))).toEqual(new Set([true]));
    });

    test("sessions and passwords still sign in, also one that is too long to be set today", async () => {
      const refreshed = await client.auth("/token?grant_type=refresh_token", { body: { refresh_token: session } });
      expect(refreshed.body.user.email).toBe("veteran@example.com");
      for (const body of [{ email: "veteran@example.com", password }, longPassword])
        expect((await client.auth("/token?grant_type=password", { body })).body.user.email).toBe(body.email);
    });

    test("every player and member of staff is told all that the release told them", async () => {
      for (const { email, path, body } of answers) {
        const user = users.get(email) ?? (await client.signIn(email));
        users.set(email, user);
        expect((await user.call(`${path}?limit=200`)).body, `${path} of ${email}`).toMatchObject(
          // A spend had ended this offer to carry a guest's game, and the upgrade gives it back.
          body.welcome === null ? { ...body, welcome: { balance: 25_000, cardIds: [1, 11, 21, 31, 41] } } : body,
        );
      }
      expect((await client.call(`/pictures/${picture}`)).headers.get("Content-Type")).toBe("image/png");
    });

    test("the dashboard and its reports count what the release stored", async () => {
      const read = async (path: string) => (await owner().call(`/admin/${path}`)).body;
      const { rows } =
        await sql`select (select count(*) from profiles) as joined, (select count(*) from draws) as draws,
        (select count(*) from matches where mode <> 'practice') as battles,
        (select sum(amount)::bigint from ledger where amount > 0) as gained`.execute(host.db);
      const { days, unexplainedDraws } = (await read("dashboard?days=90")) as Dashboard;
      const [joined, draws, battles, gained] = (["joined", "draws", "battles", "gained"] as const).map((figure) =>
        sum(days.map((day) => day[figure])),
      );
      expect([[{ joined, draws, battles, gained }], unexplainedDraws]).toEqual([rows, 0]);
      expect(battles).toBeGreaterThan(0);
      expect(sum((await read("reports/cards?days=90")).battles)).toBe(battles);
      expect((await read("retention")).cohorts).toMatchObject([{ size: joined }]);
      expect((await read("reports/funnel?days=90")).leftOut).toBe(joined);
    });

    test("the new defaults arrive around staff's edits, their schedule and their draft", async () => {
      const read = async (path: string) => (await owner().call(`/admin/${path}`)).body;
      const [before, planned, draft] = [await read("config"), await read("versions/3"), await read("draft")];
      const known = readConfig(seed.content, defaultContent);
      const upgradedOwner = await clientOf(host).signIn(owner().email);
      const offer = (await upgradedOwner.call("/admin/defaults")).body;
      const { config, version } = await read("config");

      expect(diff(known, before.config).filter(({ path, after }) => diff(valueAt(config, path), after).length)).toEqual(
        [],
      );
      expect(checkConfig(config, before.config, now).problems).toEqual([]);
      const whole = applyChanges(config, offer.changes, "theirs").result;
      expect(diff(whole, applyChanges(before.config, diff(known, configWith()), "theirs").result)).toEqual([]);
      expect(checkConfig(whole, config, now).problems).toEqual([]);

      const [scheduled] = (await read("versions")).items;
      expect(scheduled).toMatchObject({ status: "scheduled", publisher: owner().email });
      expect(diff(config, (await read(`versions/${scheduled.version}`)).config)).toEqual(planned.changes);
      expect([await read("draft"), applyChanges(config, draft.changes, "mine").conflicts]).toEqual([draft, []]);
      expect(version).toBe(4);
    });

    test.runIf(engine === ENGINES.at(-1))("a game whose staff changed nothing gets every new default", async () => {
      const untouched = await openHost(engine);
      onTestFinished(() => untouched.close());
      const row = { version: 1, reason: "", starts_at: toTimestamp(0), created_at: toTimestamp(0) };
      await untouched.db
        .insertInto("private.config_versions")
        .values({ ...row, hash: seed.hash, content: JSON.stringify(seed.content) })
        .execute();
      untouched.clock.now = now;
      const staff = await untouched.client.owner();
      expect((await staff.call("/admin/config")).body).toMatchObject({ version: 2, hash: hashJson(configWith()) });
      expect((await staff.call("/admin/defaults")).body).toEqual({ changes: [], conflicts: [] });
    });

    test("a used key is not applied again, and waiting mail can be claimed", async () => {
      const veteran = named("veteran");
      const { balance, version } = await veteran.player();
      const again = await veteran.command({ type: "shop.pull", packId: "hero", count: 10 }, "key-0");
      expect(again.body.player).toMatchObject({ balance, version });
      for (const { id } of (await veteran.call("/inbox")).body.items) await claim(veteran, id);
      expect(await veteran.player()).toMatchObject({ balance: balance + 70 + 5, standing: { unread: 0 } });
    });

    test("the running battle, operation and live battle can be played to their ends", async () => {
      const [veteran, rival, blank] = ["veteran", "rival", "blank"].map(named);
      let { battle } = await veteran.player();
      while (!battle.result) ({ battle } = (await veteran.command(nextMove(battle))).body.player);
      expect(battle.moves).toHaveLength(9);

      for (const body of unsent) expect((await veteran.call("/operations/segments", { body })).status).toBe(200);
      expect(operationsSlice.read(await veteran.player()).result).toMatchObject({ ending: "extracted" });

      // The upgrade's restart took longer than a turn.
      downMs = 300_000;
      expect((await rival.player()).standing.inLiveBattle).toBe(true);
      await playMoves(blank, rival, 6);
      expect((await liveOf(rival).match()).replay.moves).toHaveLength(9);
      expect((await rival.call("/player/battles")).body.items[0]).toMatchObject({ replay: { moves: { length: 9 } } });

      // Their record has the battle from before the upgrade too.
      await befriend(rival, blank);
      const { wins, losses, draws } = (await friendsOf(rival).first()).record;
      expect(wins + losses + draws).toBe(2);
    });

    test("the profile counts the release's battles as a guest's device would", async () => {
      const veteran = named("veteran");
      const { items, next } = (await veteran.call("/player/battles?limit=200")).body;
      const { body } = await veteran.call(`/player/results?days=365&offset=${zoneOffset(now)}`);
      expect([next, body.deckCount > 0]).toEqual([null, true]);
      const { formats, decks, ratings } = summariseLatest(items);
      expect(body).toMatchObject({ formats, decks, ratings });
    });

    test("what a stricter rule would refuse today blocks nothing", async () => {
      const { body } = await named("blank").command({ type: "profile.set", avatar: 11 });
      expect(body.player).toMatchObject({ nickname: "\u2800", avatar: 11 });
      await publishConfig(owner(), (config) => Object.assign(config.puzzle, { reward: 50 }));
      expect((await client.call("/config")).body.cards[11].name).toMatchObject({ en: "#N/A", ko: "????" });
    });

    test("its revealed seeds verify, as does one that has since rolled a paid chance", async () => {
      const veteran = named("veteran");
      expect(findings(await verifyNewestSeed(veteran))).toEqual([]);
      for (const command of [{ type: "gear.pull", count: 1 }, { type: "shop.rotateSeed" }])
        await veteran.command(command);
      const verdict = await verifyNewestSeed(veteran);
      expect([findings(verdict), verdict.chances.length]).toEqual([[], 1]);
    });

    test("the books balance, also for a player who wrote a loadout only after the item ledger opened", async () => {
      const blank = named("blank");
      const { cards, modes } = await blank.player();
      expect(modes.loadout).toBeUndefined();
      await blank.command({ type: "loadout.buy", itemId: "medkit" });
      const [bought, ...opening] = (await owner().call(`/admin/players/${blank.id}/items`)).body.items;
      expect(bought).toMatchObject({ itemId: "medkit", cardId: null, change: 1, reason: "supplies" });
      expect(opening).toMatchObject(cards.map(() => ({ kind: "card", reason: "opening" })));
      expect((await owner().call("/admin/reconciliation")).body).toMatchObject({ players: 4, items: [] });
    });
  },
);
