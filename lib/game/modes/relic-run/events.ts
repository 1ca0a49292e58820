import * as z from "zod/mini";
import { count, slug } from "../../kernel/schema.ts";
import { moveSchema, ownerSchema } from "../../systems/battle/state.ts";
import { RELIC_EFFECTS } from "./relics/config.ts";

const vitalsSchema = z.object({ hp: count, block: count, energy: count, gold: count, foeHp: count });
export type Vitals = z.infer<typeof vitalsSchema>;

const happeningSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("deal") }),
  z.object({ kind: z.literal("turn") }),
  z.object({ kind: z.literal("card"), ...moveSchema.shape }),
  /** `damage` is what got past `blocked`. */
  z.object({ kind: z.literal("flip"), victim: ownerSchema, damage: count, blocked: count }),
  z.object({ kind: z.literal("relic"), relicId: slug, effect: z.enum(RELIC_EFFECTS), amount: count }),
  z.object({ kind: z.literal("won"), gold: count }),
]);
export type Happening = z.infer<typeof happeningSchema>;

/** One thing that happened in a fight, and the figures just after it. */
const beatSchema = z.object({ what: happeningSchema, vitals: vitalsSchema });
export type Beat = z.infer<typeof beatSchema>;

export const endingSchema = z.object({
  outcome: z.enum(["win", "loss", "forfeit"]),
  /** Rows cleared, of `rows`. */
  depth: count,
  rows: count,
  paid: count,
  capped: z.boolean(),
});

export const relicRunEvents = [
  z.object({ type: z.literal("relicRun.fought"), beats: z.array(beatSchema) }),
  z.object({ type: z.literal("relicRun.gained"), relicId: slug, from: z.enum(["start", "elite", "shop"]) }),
  z.object({ type: z.literal("relicRun.ended"), ...endingSchema.shape }),
] as const;
