import * as z from "zod/mini";
import { kind, localized } from "../../../kernel/fields.ts";
import { integer, slug } from "../../../kernel/schema.ts";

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
export type Relic = z.infer<typeof relicSchema>;

export const relicReference = kind("relic", slug);

/** What a run keeps of a relic. Parsing a relic with it drops the rest. */
export const relicRuleSchema = z.object(z.pick(relicSchema, { id: true, hook: true, effect: true, value: true }).shape);
export type RelicRule = z.infer<typeof relicRuleSchema>;
