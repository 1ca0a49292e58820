import { defaultContent } from "../../../lib/content/index.ts";
import { writeDay } from "../../../lib/contract/puzzle-link.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { readConfig } from "../../../lib/game/play/config.ts";
import { newEmail, PASSWORD } from "../../harness/client.ts";
import { ANY_ABILITY, randomDeal } from "../../harness/solving.ts";
import type { Site } from "./site.ts";

export const SINGLE_PULL = { type: "shop.pull", packId: "hero", count: 1 };
const DRAWS = 20_000;
const VERSIONS = 200;

export type Send = () => Promise<unknown>;

/** Prepares the site, and gives what each of the load's clients does again and again. */
type Load = (site: Site) => Promise<Send[]>;

function filled<Row>(rows: Row[], length: number, idOf: (index: number) => number | string): Row[] {
  return range(length).map((index) => rows[index] ?? { ...at(rows, index % rows.length), id: idOf(index) });
}

/** Versions of a config with as many cards, packs, relics and pieces of gear as it may hold. Each changes a price. */
function publishLargest(site: Site, versions: number): Promise<void> {
  const config = readConfig(defaultContent);
  const slugOf = (index: number): string => `copy-${index}`;
  const largest = readConfig({
    ...config,
    cards: filled(config.cards, 1000, (index) => index + 1),
    packs: filled(config.packs, 50, slugOf),
    relics: filled(config.relics, 500, slugOf),
    gear: filled(config.gear, 500, slugOf),
  });
  return site.execute(`
    insert into private.config_versions (version, hash, content, reason, starts_at, created_at)
    select last + n, 'largest ' || last + n,
      jsonb_set($json$${JSON.stringify(largest)}$json$, '{packs, 49, price}', to_jsonb(1000 + last + n)), '', now(), now()
    from (select max(version) as last from private.config_versions) stored, generate_series(1, ${versions}) n`);
}

/** In the order in which they run, since the last two leave the largest config published. */
export const LOADS: Record<string, Load> = {
  odds: async (site) => range(6).map(() => () => site.browse("/odds")),

  "sign-ups": async (site) =>
    range(50).map(() => () => site.browse("/auth/v1/signup", { body: { email: newEmail(), password: PASSWORD } })),

  async solves(site): Promise<Send[]> {
    const deals = createRandom("stalls")("deals");
    const users = await Promise.all(range(16).map(() => site.client.signUp()));
    const opening = (): unknown => randomDeal(deals, { highest: 10, abilities: ANY_ABILITY });
    return users.map((user) => () => site.browse("/api/v1/battle/solve", { user, body: opening() }));
  },

  // Each is of another past day's puzzle, which must be dealt as well as drawn.
  async previews(site): Promise<Send[]> {
    let day = Math.floor(Date.now() / DAY_MS);
    return range(10).map(() => () => site.browse(`/preview/puzzle/${writeDay(--day)}.png`));
  },

  async exports(site): Promise<Send[]> {
    const user = await site.client.signUp();
    await user.command(SINGLE_PULL);
    await site.execute(`insert into draws overriding system value
      select (jsonb_populate_record(t, jsonb_build_object('id', -n, 'nonce', n))).*
      from draws t, generate_series(1, ${DRAWS - 1}) n where player_id = '${user.id}'`);
    await site.execute("analyze draws");
    return range(10).map(() => () => site.browse("/api/v1/player/export", { user }));
  },

  async "largest-odds"(site): Promise<Send[]> {
    await publishLargest(site, 1);
    return [() => site.browse("/odds")];
  },

  async history(site): Promise<Send[]> {
    await publishLargest(site, VERSIONS);
    let next: number | null = null;
    async function readPage(): Promise<void> {
      const text = await site.browse(`/api/v1/odds-history${next ? `?before=${next}` : ""}`);
      next = JSON.parse(text()).next;
    }
    return [readPage];
  },
};
