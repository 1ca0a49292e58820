import * as z from "zod/mini";
import { integer } from "../game/kernel/schema.ts";

function numeric(max: number): z.ZodMiniType<number> {
  return z.pipe(z.coerce.number(), integer(1, max));
}

/** Lists run newest first. `before` is the last page's `next`, so a page costs the same however deep it lies. */
export const pageQuerySchema = z.object({
  before: z.optional(numeric(Number.MAX_SAFE_INTEGER)),
  limit: z._default(numeric(200), 50),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Page<Item> {
  items: Item[];
  next: number | null;
}

export function pageSchema<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Page<Item>> {
  return z.object({ items: z.array(item), next: z.nullable(z.int()) });
}
