import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { battleModeSchema, moveSchema, ownerSchema, replaySchema, resultSchema, rivalSchema } from "./state.ts";

export const battleEvents = [
  z.object({ type: z.literal("battle.started"), battleId: count }),
  z.object({
    type: z.literal("battle.moved"),
    mode: battleModeSchema,
    mover: ownerSchema,
    ...moveSchema.shape,
    flipped: z.array(count),
  }),
  z.object({
    type: z.literal("battle.ended"),
    /** Null for a live battle, which is no part of the player's state. */
    battleId: z.nullable(count),
    mode: battleModeSchema,
    rival: rivalSchema,
    ...resultSchema.shape,
    /** A live battle between players who chose each other, which earns nothing. */
    friendly: z.optional(z.boolean()),
    /** The player is side 0. */
    replay: replaySchema,
  }),
] as const;
