import * as z from "zod/mini";
import type { Draft } from "../../kernel/command.ts";
import { createRandom, type Stream } from "../../kernel/random.ts";
import { secretSlice } from "../../kernel/slice.ts";
import type { Battle } from "./state.ts";

/** Has a seed if everyone who makes the same moves in the latest battle must meet the same replies. */
export const repliesSlice = secretSlice("replies", z.object({ seed: z.optional(z.string()) }), () => ({}));

export function seedReplies(draft: Draft, seed: string | undefined): void {
  if (seed !== repliesSlice.read(draft.state).seed) repliesSlice.edit(draft).seed = seed;
}

/** What the AI's next move is drawn from. */
export function replyStream(draft: Draft, { moves }: Battle): Stream {
  const { seed } = repliesSlice.read(draft.state);
  return seed ? createRandom(seed)(`ai:${moves.length}`) : draft.random("ai");
}
