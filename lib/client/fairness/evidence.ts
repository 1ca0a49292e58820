import type { LoggedDraw, RevealedSeed } from "../../game/fairness/records.ts";
import type { Evidence, PastConfig } from "../../game/fairness/verify.ts";
import type { PastVersion } from "../../server/contract/fairness.ts";
import type { Page } from "../../server/contract/paging.ts";
import { isRefused } from "../refused.ts";

const PAGE_SIZE = 200;

type Get = <Answer>(path: string) => Promise<Answer>;

async function drawsOf(get: Get, { firstNonce, nextNonce }: RevealedSeed): Promise<LoggedDraw[]> {
  const draws: LoggedDraw[] = [];
  let before: number | null = nextNonce;
  while (before !== null && before > firstNonce) {
    const page: Page<LoggedDraw> = await get(`/player/draws?limit=${PAGE_SIZE}&before=${before}`);
    draws.push(...page.items.filter(({ nonce }) => nonce >= firstNonce));
    before = page.next;
  }
  return draws;
}

/** Fetches every draw of a seed, and each config version that they name. */
export async function gatherEvidence(get: Get, seed: RevealedSeed): Promise<Omit<Evidence, "seen">> {
  const draws = await drawsOf(get, seed);
  const versions = new Map<number, PastConfig>();
  for (const version of new Set(draws.map(({ configVersion }) => configVersion))) {
    try {
      versions.set(version, await get<PastVersion>(`/config/${version}`));
    } catch (error) {
      // A version that the server disowns is a finding. A lost connection is not.
      if (!isRefused(error, "not_found") && !isRefused(error, "invalid_request")) throw error;
    }
  }
  return { seed, draws, versions };
}
