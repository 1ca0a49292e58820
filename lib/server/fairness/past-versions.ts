import { sql } from "kysely";
import type { PastVersion } from "../../contract/fairness.ts";
import type { Page, PageQuery } from "../../contract/paging.ts";
import type { OddsEntry } from "../../game/publishing/odds/change.ts";
import { type DatedShopOdds, oddsEntries } from "../../game/publishing/odds/odds-changes.ts";
import type { PublishedSpan } from "../../game/publishing/odds/records.ts";
import { bannersThatRan, shopOddsOf } from "../../game/publishing/odds/shop-odds.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";
import { publishedVersion, readVersion, startedVersions } from "../liveops/versions.ts";
import { pastShopOdds } from "./past-odds.ts";

/** Bounds a page's cost when a long run of versions left the odds alone. */
const MAX_VERSIONS_A_PAGE = 40;

type Span = PublishedSpan & { version: number; hash: string };

/** Versions below `before` that players have or had, newest first. */
async function publishedSpans(tx: Transaction, now: number, before: number, limit: number): Promise<Span[]> {
  const start = sql<string>`greatest(starts_at, created_at)`;
  const started = startedVersions(tx, now).select([
    "version",
    "hash",
    start.as("live_from"),
    sql<string | null>`lag(${start}) over (order by version desc)`.as("live_until"),
  ]);
  const rows = await tx
    .selectFrom(started.as("started"))
    .selectAll()
    .where("version", "<", sql<number>`${before}::bigint`)
    .orderBy("version", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ version, hash, live_from, live_until }) => ({
    version,
    hash,
    // The instance that published it may have a clock ahead of this one's.
    liveFrom: Math.min(fromTimestamp(live_from), now),
    liveUntil: live_until === null ? null : fromTimestamp(live_until),
  }));
}

/** A scheduled or withdrawn version is as absent as one that was never written. */
export async function readPastVersion(tx: Transaction, version: number, now: number): Promise<PastVersion> {
  const [span] = await publishedSpans(tx, now, version + 1, 1);
  const stored = span?.version === version && (await readVersion(tx, version));
  if (!stored) throw new Problem("not_found");
  const { liveFrom, liveUntil } = span;
  const banners = bannersThatRan(shopOddsOf(stored.config), span, now);
  return { version, ...stored.config, banners, liveFrom, liveUntil };
}

/** Pages break between versions, so one may hold more entries than `limit`, or fewer and still have a `next`. */
export async function readOddsHistory(
  tx: Transaction,
  { before = Number.MAX_SAFE_INTEGER, limit }: PageQuery,
  now: number,
): Promise<Page<OddsEntry>> {
  // Seeds a new installation.
  await publishedVersion(tx, now);
  const spans = await publishedSpans(tx, now, before, MAX_VERSIONS_A_PAGE + 1);
  const withOdds = async (span: Span): Promise<DatedShopOdds> => ({ ...span, shopOdds: await pastShopOdds(tx, span) });

  const page: Page<OddsEntry> = { items: [], next: null };
  for (const [index, span] of spans.slice(0, MAX_VERSIONS_A_PAGE).entries()) {
    const previous = spans[index + 1];
    page.items.push(...oddsEntries(previous && (await withOdds(previous)), await withOdds(span), now));
    page.next = previous ? span.version : null;
    if (page.items.length >= limit) break;
  }
  return page;
}
