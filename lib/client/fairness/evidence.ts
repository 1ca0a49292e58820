import type { PastVersion } from "../../contract/fairness.ts";
import type { Page } from "../../contract/paging.ts";
import type { LoggedChance, LoggedDraw, RevealedSeed } from "../../game/publishing/odds/records.ts";
import type { Evidence, PastConfig } from "../../game/publishing/odds/verify.ts";
import { isRefused } from "../refused.ts";

const PAGE_SIZE = 200;

type Get = <Answer>(path: string) => Promise<Answer>;

/** The rows of a log from nonce `first` up to, but not including, `next`. */
async function rowsOf<Row extends { nonce: number }>(
  get: Get,
  path: string,
  first: number,
  next: number,
): Promise<Row[]> {
  const rows: Row[] = [];
  let before: number | null = next;
  while (before !== null && before > first) {
    const page: Page<Row> = await get(`${path}?limit=${PAGE_SIZE}&before=${before}`);
    rows.push(...page.items.filter(({ nonce }) => nonce >= first));
    before = page.next;
  }
  return rows;
}

/** Fetches every draw and paid chance of a seed, and each config version that they name. */
export async function gatherEvidence(get: Get, seed: RevealedSeed): Promise<Omit<Evidence, "seen">> {
  const draws = await rowsOf<LoggedDraw>(get, "/player/draws", seed.firstNonce, seed.nextNonce);
  const chances = await rowsOf<LoggedChance>(get, "/player/chances", seed.firstChanceNonce, seed.nextChanceNonce);
  const versions = new Map<number, PastConfig>();
  for (const version of new Set([...draws, ...chances].map(({ configVersion }) => configVersion))) {
    try {
      versions.set(version, await get<PastVersion>(`/config/${version}`));
    } catch (error) {
      // A version that the server disowns is a finding. A lost connection is not.
      if (!isRefused(error, "not_found") && !isRefused(error, "invalid_request")) throw error;
    }
  }
  return { seed, draws, chances, versions };
}
