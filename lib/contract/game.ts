import * as z from "zod/mini";
import { rulesetSchema } from "../game/engine/ruleset.ts";
import { configSchema } from "../game/play/config.ts";
import { eventSchema } from "../game/play/events.ts";
import { viewSchema } from "../game/play/player.ts";
import { cellSchema, ownerSchema, pieceSchema } from "../game/systems/battle/state.ts";
import { oddsSchema } from "../game/systems/shop/odds.ts";
import { maintenanceSchema } from "./maintenance.ts";
import type { PatchStep } from "./patch.ts";

export const problemSchema = z.object({
  status: z.int(),
  code: z.string(),
  /** In the language of the request's Accept-Language. */
  title: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
});

export const addressesSchema = z.object({
  supabaseUrl: z.string(),
  publishableKey: z.string(),
  gameApiUrl: z.nullable(z.string()),
});
export type Addresses = z.infer<typeof addressesSchema>;

export const healthSchema = z.object({ ok: z.boolean(), ...addressesSchema.shape });

export const publicConfigSchema = z.object({ version: z.int(), ...configSchema.shape });
export type PublicConfig = z.infer<typeof publicConfigSchema>;

/** What others have decided that the game must show an account. */
const restrictionsSchema = z.object({
  suspended: z.boolean(),
  /** While suspended. A null `until` is for as long as staff decide, and a null `reason` one that is not told. */
  suspension: z.optional(z.object({ reason: z.nullable(z.string()), until: z.nullable(z.int()) })),
  /** While the player cannot change their nickname. */
  nicknameLock: z.optional(z.object({ reason: z.string() })),
  maintenance: maintenanceSchema.shape.notice,
  /** Mail that waits in the inbox. */
  unread: z.int(),
  inLiveBattle: z.boolean(),
  /** While the account has not accepted the terms in force: it has accepted none, or an earlier version. */
  consentDue: z.optional(z.enum(["first", "changed"])),
  /** While the account has friends or unseen `requests`. `invitation` is the code of a friend's open one. */
  friends: z.optional(z.object({ count: z.int(), requests: z.int(), invitation: z.nullable(z.string()) })),
});
export type Restrictions = z.infer<typeof restrictionsSchema>;

export const accountViewSchema = z.object({
  ...viewSchema.shape,
  account: z.object({ id: z.string(), email: z.string() }),
  standing: restrictionsSchema,
});
export type AccountView = z.infer<typeof accountViewSchema>;

export const commandResultSchema = z.object({ events: z.array(eventSchema), player: accountViewSchema });
export type CommandResult = z.infer<typeof commandResultSchema>;

/** For a client that named the view that the command began from. */
export interface CommandChanges extends Pick<CommandResult, "events"> {
  changes: PatchStep[];
}

export const packOddsSchema = z.object({
  packId: z.string(),
  configVersion: z.int(),
  price: z.int(),
  tenPrice: z.int(),
  pity: z.int(),
  guarantee: z.string(),
  bannerId: z.nullable(z.string()),
  tableHash: z.string(),
  terms: z.string(),
  ...oddsSchema.shape,
});

const placedSchema = z.object({ ...pieceSchema.shape, owner: ownerSchema });
const boardSchema = z.array(z.nullable(placedSchema)).check(z.length(9));

export const resolveRequestSchema = z.object({
  board: boardSchema,
  card: placedSchema,
  cell: cellSchema,
  rules: z.optional(rulesetSchema.shape.special),
});
export const resolveResultSchema = z.object({ board: z.readonly(boardSchema) });
