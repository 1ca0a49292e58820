import type * as z from "zod/mini";
import type { Move, Position } from "../engine/position.ts";
import type { SavedRival } from "../modes/ranked/rivals.ts";
import type { Config } from "../play/config.ts";
import type { GameEvent } from "../play/events.ts";
import type { PlayerState } from "../play/player.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";

/** Everything from outside that a rule may depend on. */
export interface Context {
  config: Config;
  /** Milliseconds since 1970, by the host's clock. */
  now: number;
  random: Random;
  /** Answers in place of a long search, which `ponder` has run off the host's thread. */
  bestMove?(position: Position): Move | undefined;
  /** Other players' decks, for a rule that `meetsRivals`. A guest has none. */
  rivals?: SavedRival[];
  /** The host can send mail. A guest gets the same goods at once. */
  hasInbox?: true;
}

/** A command's working copy. A rule changes `state` freely: on a refusal the whole draft is dropped. */
export interface Draft extends Context {
  state: PlayerState;
  events: GameEvent[];
}

export interface Rule<Schema extends z.ZodMiniType = z.ZodMiniType> {
  schema: Schema;
  /** The AI moves during this command, so a server runs it before opening the transaction that commits it. */
  thinks?: true;
  /** It also wants `rivals`. */
  meetsRivals?: true;
  run(draft: Draft, command: z.infer<Schema>): Refusal | undefined;
}

export function rule<Schema extends z.ZodMiniType>(definition: Rule<Schema>): Rule<Schema> {
  return definition;
}
