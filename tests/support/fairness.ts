import { gatherEvidence } from "../../lib/client/fairness/evidence.ts";
import { Refused } from "../../lib/client/refused.ts";
import { type SeenSeed, type Verdict, verifySeed } from "../../lib/game/publishing/odds/verify.ts";
import type { User } from "../../scripts/harness/client.ts";

/** Reads a route as the page's own client does. */
export function routeReaderOf(user: User) {
  return async (route: string, { params = {}, query = {} } = {}) => {
    const path = route.replace("GET ", "").replace("{version}", params.version);
    const { status, body } = await user.call(`${path}?${new URLSearchParams(query)}`);
    if (status !== 200) throw new Refused(body.code);
    return body;
  };
}

/** What the page does for the newest revealed seed, over the same routes. */
export async function verifyNewestSeed(user: User, seen: SeenSeed = {}) {
  const get = routeReaderOf(user);
  const [seed] = (await get("GET /player/seeds")).items;
  return verifySeed({ ...(await gatherEvidence(get, seed)), seen });
}

/** Everything wrong, in short: `["hash", "gap 3-3", "4: pity"]`. */
export function findings({ seedFaults, gaps, draws, chanceGaps, chances }: Verdict) {
  return [
    ...seedFaults,
    ...gaps.map(({ from, to }) => `gap ${from}-${to}`),
    ...draws.flatMap(({ logged, faults }) => faults.map((fault) => `${logged.nonce}: ${fault}`)),
    ...chanceGaps.map(({ from, to }) => `chance gap ${from}-${to}`),
    ...chances.flatMap(({ logged, faults }) => faults.map((fault) => `chance ${logged.nonce}: ${fault}`)),
  ];
}
