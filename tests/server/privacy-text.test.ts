// Holds the default privacy text to the live catalogue and to housekeeping. docs/develop/extending.md says how to add a table.
import { afterAll, beforeAll, expect, test } from "vitest";
import { LOCALES } from "../../lib/game/kernel/locale.ts";
import { recordLines } from "../../lib/i18n/legal/records.ts";
import { JOBS } from "../../lib/server/housekeeping/jobs.ts";
import { describeRecords, PERSONAL_TABLES } from "../../lib/server/legal/personal-data.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";

/** Tables that hold nothing about a person. */
const IMPERSONAL = [
  "private.alert_checks",
  "private.alerts",
  "private.approval_rules",
  "private.closed_boards",
  "private.confirmed_versions",
  "private.draft_days",
  "private.factor_rules",
  "private.heartbeat",
  "private.housekeeping",
  "private.known_defaults",
  "private.last_backup",
  "private.legal_revisions",
  "private.maintenance",
  "private.pictures",
  "private.promo_codes",
  "private.promos",
  "private.refunds",
  "private.secrets",
  "private.tallies",
  "private.version_digests",
  "private.withdrawn_versions",
];

const described = Object.entries(PERSONAL_TABLES).flatMap(([fate, lines]) =>
  Object.entries(lines).flatMap(([line, tables]) =>
    tables.map((table) => ({ table, fate, text: recordLines[line as keyof typeof recordLines].en })),
  ),
);
const tablesOf = (fate: string) => described.filter((entry) => entry.fate === fate).map(({ table }) => table);

let host: TestHost;
beforeAll(async () => {
  host = await openHost("PGlite");
});
afterAll(() => host.close());

const NAME = "relnamespace::regnamespace || '.' || relname";
async function names(query: string): Promise<string[]> {
  return (await host.rows(query)).map(({ name }) => name);
}

test("every table is described in the privacy text, or declared impersonal", async () => {
  const tables = await names(`select ${NAME} as name from pg_class
    where relkind in ('r', 'p', 'm') and relnamespace::regnamespace::text !~ '^(pg_|information_schema|supabase_migrations)'`);
  expect([...described.map(({ table }) => table), ...IMPERSONAL].sort()).toEqual(tables.sort());
});

test("no table that is declared impersonal has a column for a person", async () => {
  const suspects = await names(`select ${NAME} as name from pg_class c join pg_attribute on attrelid = c.oid
    where atttypid in ('uuid'::regtype, 'inet'::regtype) or attname ~ 'email|nickname|player_id|user_id'`);
  expect(suspects).toContain("private.accounts");
  expect(IMPERSONAL.filter((table) => suspects.includes(table))).toEqual([]);
});

test("a deletion does to each table what its heading says", async () => {
  const deleted = `with recursive deleted (id) as (
    select 'auth.users'::regclass::oid
    union select conrelid from pg_constraint join deleted on confrelid = id where confdeltype = 'c')`;
  const cascading = await names(`${deleted} select ${NAME} as name from pg_class where oid in (table deleted)`);
  const nulled = await names(`${deleted} select ${NAME} as name from pg_class where oid not in (table deleted)
    and oid in (select conrelid from pg_constraint where confdeltype = 'n' and confrelid in (table deleted))`);
  const [{ prosrc }] = await host.rows("select prosrc from pg_proc where proname = 'delete_own_account'");
  const byHand = [...prosrc.matchAll(/delete from ([\w.]+)/g)].map(([, table]) => table);
  expect(tablesOf("erased").filter((table) => ![...cascading, ...byHand].includes(table))).toEqual([]);
  expect(new Set(tablesOf("unlinked"))).toEqual(new Set(nulled));
});

test("a line quotes the time of each job that trims one of its tables", async () => {
  const quoted: string[] = [];
  const span = { from: new Date(0).toISOString(), until: new Date(0).toISOString() };
  for (const [job, { batch }] of Object.entries(JOBS).filter(([, { keptDays }]) => keptDays > 0)) {
    const statement = batch(span).compile(host.db).sql.replaceAll('"', "");
    const bodies = await names(`select prosrc as name from pg_proc
      where proname = '${/select private\.(\w+)\(/.exec(statement)?.[1]}'`);
    const trimmed = [...[statement, ...bodies].join().matchAll(/(?:delete from|update) (\w+\.\w+)/g)];
    expect(trimmed, job).not.toEqual([]);
    for (const { table, text } of described.filter(({ table }) => trimmed.some(([, name]) => name === table))) {
      expect(text, `${table} by ${job}`).toMatch(new RegExp(`\\{${job}\\b`));
      quoted.push(job);
    }
  }
  expect(quoted).toEqual(expect.arrayContaining(["battles", "ledger", "receipts", "signIns"]));
});

test("every line is shown, with no time of its own and no placeholder left", () => {
  expect(Object.values(PERSONAL_TABLES).flatMap(Object.keys).sort()).toEqual(Object.keys(recordLines).sort());
  for (const locale of LOCALES) {
    expect(Object.values(recordLines).filter((line) => /\d/.test(line[locale]))).toEqual([]);
    expect(describeRecords(locale)).not.toMatch(/[{}]/);
  }
  expect(describeRecords("en")).toContain(`Your battles, with their moves: ${JOBS.battles?.keptDays} days.`);
});
