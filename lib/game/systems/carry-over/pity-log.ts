import * as z from "zod/mini";
import type { Draft } from "../../kernel/command.ts";
import { count } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";

/** When `carriedPity` was added, if not before the first draw: under this seed, just before this nonce. */
const lateSchema = z.object({ seedNumber: count, nonce: count });
export type LatePity = z.infer<typeof lateSchema>;

export const carryOverSlice = slice("carry", z.object({ late: z.nullable(lateSchema) }), () => ({ late: null }));

/** The verifier follows the counters from draw to draw, so it must know of any other change. */
export function logPity(draft: Draft, added: Record<string, number>): void {
  const { seedNumber, nonce } = draft.state.drawSeed;
  draft.state.carriedPity = added;
  if (nonce > 0 && Object.keys(added).length > 0) carryOverSlice.edit(draft).late = { seedNumber, nonce };
}
