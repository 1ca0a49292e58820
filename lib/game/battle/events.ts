import * as z from "zod/mini";
import { count } from "../core/schema.ts";
import { moveSchema, ownerSchema, replaySchema, resultSchema } from "./state.ts";

export const battleEvents = [
  z.object({ type: z.literal("battle.started"), battleId: count }),
  z.object({ type: z.literal("battle.moved"), mover: ownerSchema, ...moveSchema.shape, flipped: z.array(count) }),
  z.object({ type: z.literal("battle.ended"), battleId: count, ...resultSchema.shape, replay: replaySchema }),
] as const;
