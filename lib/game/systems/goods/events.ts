import * as z from "zod/mini";
import { goodsSchema } from "./goods.ts";

export const TRANSFER_REASONS = ["grant", "takeBack", "mail"] as const;

export const goodsEvents = [
  /** What really changed hands, which for a take-back may be less than was asked. */
  z.object({ type: z.literal("goods.moved"), reason: z.enum(TRANSFER_REASONS), goods: goodsSchema }),
] as const;
