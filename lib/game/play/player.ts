import * as z from "zod/mini";
import type { PlayerState, StateFields } from "../kernel/definition.ts";
import { hashText } from "../kernel/hash.ts";
import { type Migration, migrate } from "../kernel/migrate.ts";
import { type Refusal, refuse } from "../kernel/refusal.ts";
import { count } from "../kernel/schema.ts";
import { slicesSchema } from "../kernel/slice.ts";
import { battleSchema, recordSchema } from "../systems/battle/state.ts";
import { welcomeSchema } from "../systems/carry-over/state.ts";
import { collectionSchema } from "../systems/collection/collection.ts";
import { dailiesSchema } from "../systems/dailies/state.ts";
import { deckSchema } from "../systems/deck/deck.ts";
import { savedDecksSchema } from "../systems/deck/saved.ts";
import { drawSeedSchema } from "../systems/fairness/seeds.ts";
import { gearStateSchema } from "../systems/gear/state.ts";
import { growthSchema } from "../systems/growth/state.ts";
import { profileSchema } from "../systems/profile/state.ts";
import { pitySchema } from "../systems/shop/state.ts";
import { skinsStateSchema } from "../systems/skins/state.ts";
import { dailySchema } from "../systems/wallet/daily.ts";
import { locksSchema } from "../systems/workshop/state.ts";

const STATE_MIGRATIONS: Migration[] = [];
export const STATE_FORMAT = STATE_MIGRATIONS.length + 1;

/** What a player may see of their state. It is written out, because the lobby cannot afford to load every definition. */
const openFields = {
  version: count,
  balance: count,
  daily: dailySchema,
  cards: collectionSchema,
  deck: deckSchema,
  pity: pitySchema,
  battle: z.nullable(battleSchema),
  growth: growthSchema,
  gear: gearStateSchema,
  skins: skinsStateSchema,
  locks: locksSchema,
  savedDecks: savedDecksSchema,
  routine: dailiesSchema,
  record: recordSchema,
  ...profileSchema.shape,
  welcome: z.nullable(welcomeSchema),
  carriedPity: pitySchema,
  modes: slicesSchema,
} satisfies Omit<StateFields, "drawSeed"> & Record<"version" | "modes", unknown>;

export const stateSchema = z.object({
  format: z.literal(STATE_FORMAT),
  ...openFields,
  drawSeed: drawSeedSchema,
  secrets: slicesSchema,
});

export const viewSchema = z.object({
  ...openFields,
  fairness: z.object({
    seedNumber: count,
    seedHash: z.string(),
    nextSeedHash: z.string(),
    clientSeed: z.string(),
    nonce: count,
  }),
});
export type PlayerView = z.infer<typeof viewSchema>;

export function fairnessOf({ drawSeed }: PlayerState): PlayerView["fairness"] {
  const { seedNumber, clientSeed, nonce, serverSeed, nextServerSeed } = drawSeed;
  return { seedNumber, seedHash: hashText(serverSeed), nextSeedHash: hashText(nextServerSeed), clientSeed, nonce };
}

/** All that leaves a host. The schema drops whatever it does not list, so a new secret stays in by default. */
export function view(state: PlayerState): PlayerView {
  return viewSchema.parse({ ...state, fairness: fairnessOf(state) });
}

const storedSchema = z.looseObject({ format: z.int().check(z.gte(1)) });

/** Reads a stored state of this format or an older one. */
export function readState(stored: unknown, schema = stateSchema): PlayerState | Refusal {
  const document = storedSchema.safeParse(stored).data;
  if (!document) return refuse("save_damaged", { field: "format" });
  if (document.format > STATE_FORMAT) return refuse("save_too_new");
  const state = schema.safeParse(migrate(document, document.format, STATE_MIGRATIONS));
  return state.data ?? refuse("save_damaged", { field: String(state.error?.issues[0]?.path[0]) });
}
