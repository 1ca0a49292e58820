import type { FoundMove } from "../engine/opponent.ts";
import type { Position } from "../engine/position.ts";
import type { Applied, Context, LoadedCommand } from "../kernel/command.ts";
import type { PlayerState } from "../kernel/definition.ts";
import type { Refusal } from "../kernel/refusal.ts";
import { apply } from "./apply.ts";

/** Runs the AI's long search where it holds nobody up: in a worker, or in slices. */
export type Searcher = (position: Position, exact?: boolean) => Promise<FoundMove | undefined>;

class Unsearched extends Error {
  constructor(readonly question: Parameters<Searcher>) {
    super("The AI needs a search");
  }
}

/**
 * `apply`, for a command in which the AI may think. Each time the rules ask for a long search, the attempt is dropped,
 * the search is awaited, and the command starts again with the answer at hand. The outcome is the same as `apply`'s.
 */
export async function applyWithSearch(
  state: PlayerState,
  loaded: LoadedCommand,
  context: Context,
  search: Searcher,
): Promise<Applied | Refusal> {
  const answers = new Map<string, FoundMove | undefined>();
  function bestMove(...question: Parameters<Searcher>): FoundMove | undefined {
    const key = JSON.stringify(question);
    if (!answers.has(key)) throw new Unsearched(question);
    return answers.get(key);
  }
  for (;;) {
    try {
      return apply(state, loaded, { ...context, bestMove });
    } catch (error) {
      if (!(error instanceof Unsearched)) throw error;
      answers.set(JSON.stringify(error.question), await search(...error.question));
    }
  }
}
