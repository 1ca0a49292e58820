import type { Page, PageQuery } from "../../contract/paging.ts";
import type { RevealedSeed } from "../../game/publishing/odds/records.ts";
import type { Evidence, PastConfig } from "../../game/publishing/odds/verify.ts";
import type { callApi } from "../account/api.ts";
import { isRefused } from "../refused.ts";

const PAGE_SIZE = 200;

/** The rows of a log from nonce `first` up to, but not including, `next`. */
async function rowsOf<Row extends { nonce: number }>(
  read: (query: PageQuery) => Promise<Page<Row>>,
  first: number,
  next: number,
): Promise<Row[]> {
  const rows: Row[] = [];
  let before: number | null = next;
  while (before !== null && before > first) {
    const page: Page<Row> = await read({ limit: PAGE_SIZE, before });
    rows.push(...page.items.filter(({ nonce }) => nonce >= first));
    before = page.next;
  }
  return rows;
}

/** Fetches every draw and paid chance of a seed, and each config version that they name. */
export async function gatherEvidence(call: typeof callApi, seed: RevealedSeed): Promise<Omit<Evidence, "seen">> {
  const draws = await rowsOf((query) => call("GET /player/draws", { query }), seed.firstNonce, seed.nextNonce);
  const chances = await rowsOf(
    (query) => call("GET /player/chances", { query }),
    seed.firstChanceNonce,
    seed.nextChanceNonce,
  );
  const versions = new Map<number, PastConfig>();
  for (const version of new Set([...draws, ...chances].map(({ configVersion }) => configVersion))) {
    try {
      versions.set(version, await call("GET /config/{version}", { params: { version } }));
    } catch (error) {
      // A version that the server disowns is a finding. A lost connection is not.
      if (!isRefused(error, "not_found") && !isRefused(error, "invalid_request")) throw error;
    }
  }
  return { seed, draws, chances, versions };
}
