import * as z from "zod/mini";
import type { Draft } from "../../kernel/command.ts";
import { peek, type Slices } from "../../kernel/slice.ts";
import { DAY_MS } from "../../kernel/time.ts";

/** Each is also the code of a refusal. */
export type AidClosure = "live_unaided" | "draft_unaided";

/** A state, or a view with or without an account's standing. */
export interface Aided {
  modes: Slices;
  standing?: { inLiveBattle: boolean } | undefined;
  /** Given while the device has a guest's seat in a live invitation. A battle runs there until this moment at most. */
  seatedUntil?: number | undefined;
}

declare module "../../kernel/command.ts" {
  interface Context extends Pick<Aided, "standing"> {}
}

/** The Daily Draft's slice has this while its scored try is under way. */
const scoredTrySchema = z.object({ scoredUntil: z.int() });

/** No scored try lasts this long, so a later end comes from a clock that has since been set back. */
const LONGEST_TRY_MS = 2 * DAY_MS;

/** Why the player may have no coaching now, be it a hint, a review, a drill or the solver. Nothing if they may. */
export function aidClosedBy(player: Aided, now: number): AidClosure | undefined {
  if (player.standing?.inLiveBattle || (player.seatedUntil ?? 0) > now) return "live_unaided";
  const left = (peek(player, "dailyDraft", scoredTrySchema)?.scoredUntil ?? now) - now;
  if (left > 0 && left < LONGEST_TRY_MS) return "draft_unaided";
}

/** The same, for a rule. */
export function aidClosedIn({ state: { modes }, standing, now }: Draft): AidClosure | undefined {
  return aidClosedBy({ modes, standing }, now);
}
