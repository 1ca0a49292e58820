import type { VersionDetails, VersionEntry } from "../../contract/config.ts";
import type { Page, PageQuery } from "../../contract/paging.ts";
import { diff } from "../../game/publishing/diff.ts";
import { pageOf } from "../db/paging.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";
import { publishedVersion, readVersion } from "./versions.ts";

export async function listVersions(tx: Transaction, query: PageQuery, now: number): Promise<Page<VersionEntry>> {
  const published = await publishedVersion(tx, now);
  const versions = tx
    .selectFrom("private.config_versions as stored")
    .select(["version", "reason", "publisher_email", "starts_at", "created_at"])
    .select((eb) =>
      eb
        .selectFrom("private.withdrawn_versions as gone")
        .select("cause")
        .whereRef("gone.version", "=", "stored.version")
        .as("cause"),
    );
  const { items, next } = await pageOf(versions, "version", query);
  const entries = items.map(({ version, reason, publisher_email, starts_at, created_at, cause }): VersionEntry => {
    const byOrder = version > published.version ? "scheduled" : version === published.version ? "live" : "past";
    return {
      version,
      status: (cause as VersionEntry["status"] | null) ?? byOrder,
      reason,
      publisher: publisher_email,
      startsAt: Math.max(fromTimestamp(starts_at), fromTimestamp(created_at)),
    };
  });
  return { items: entries, next };
}

export async function versionDetails(tx: Transaction, version: number): Promise<VersionDetails> {
  const stored = await readVersion(tx, version);
  if (!stored) throw new Problem("not_found");
  const { base_version } = await tx
    .selectFrom("private.config_versions")
    .select("base_version")
    .where("version", "=", version)
    .executeTakeFirstOrThrow();
  const base = base_version === null ? stored : await readVersion(tx, base_version);
  return { ...stored, changes: diff(base?.config, stored.config) };
}
