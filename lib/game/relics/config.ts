import * as z from "zod/mini";
import { localized } from "../core/fields.ts";
import { integer, slug } from "../core/schema.ts";

export const RELIC_HOOKS = ["combatStart", "turnStart", "cardPlayed", "combatReward"] as const;
export const RELIC_EFFECTS = ["block", "energy", "healOnAttack", "gold"] as const;

export const relicSchema = z.strictObject({
  id: slug,
  name: localized(40),
  hook: z.enum(RELIC_HOOKS),
  effect: z.enum(RELIC_EFFECTS),
  value: integer(1, 999),
  retired: z.boolean(),
});
