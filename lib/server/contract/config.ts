import * as z from "zod/mini";
import { configSchema } from "../../game/config.ts";

export const configVersionSchema = z.object({ version: z.int(), hash: z.string(), config: configSchema });
export type ConfigVersion = z.infer<typeof configVersionSchema>;

const changeSchema = z.object({
  path: z.array(z.union([z.string(), z.int()])).check(z.minLength(1), z.maxLength(8)),
  before: z.optional(z.unknown()),
  after: z.optional(z.unknown()),
});

/** A draft is changes and not a copy, so it follows whatever other editors publish in the meantime. */
export const draftSchema = z.object({ revision: z.int32().check(z.gte(0)), changes: z.array(changeSchema) });
export type StoredDraft = z.infer<typeof draftSchema>;
