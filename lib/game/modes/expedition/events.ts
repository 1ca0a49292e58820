import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

const trip = { tripId: count, regionId: z.string() };

export const expeditionEvents = [
  z.object({ type: z.literal("expedition.sent"), ...trip, haul: count }),
  z.object({ type: z.literal("expedition.recalled"), ...trip }),
  z.object({ type: z.literal("expedition.claimed"), ...trip, paid: count, gearId: z.nullable(z.string()) }),
] as const;
