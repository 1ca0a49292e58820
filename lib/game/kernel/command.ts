import type * as z from "zod/mini";
import type { Config, GameEvent, PlayerState } from "./definition.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";

/** Everything from outside that a rule may depend on. A system adds what only it needs with `declare module`. */
export interface Context {
  config: Config;
  /** Milliseconds since 1970, by the host's clock. */
  now: number;
  random: Random;
  /** The host can send mail. A guest gets the same bundle at once. */
  hasInbox?: true;
}

/** A command's working copy. A rule changes `state` freely: on a refusal the whole draft is dropped. */
export interface Draft extends Context {
  state: PlayerState;
  events: GameEvent[];
}

/** How far the player has come in a feat, of any system or mode. */
export type Reached = (feat: string) => number;

export interface Rule<Schema extends z.ZodMiniType = z.ZodMiniType> {
  schema: Schema;
  /** The AI moves during this command, so a server runs it before opening the transaction that commits it. */
  thinks?: true;
  /** It also wants `rivals`, of the command's `format`. */
  meetsRivals?: true;
  run(draft: Draft, command: z.infer<Schema>, reached: Reached): Refusal | undefined;
}

export function rule<Schema extends z.ZodMiniType>(definition: Rule<Schema>): Rule<Schema> {
  return definition;
}

export interface Applied {
  state: PlayerState;
  events: GameEvent[];
}

/** A command that is well formed, with the rule that runs it. */
export interface LoadedCommand {
  rule: Rule;
  command: unknown;
}

/** For a mode whose host settles something outside a command. The host passes in `play`'s `apply`. */
export type Apply = (state: PlayerState, loaded: LoadedCommand, context: Context) => Applied | Refusal;
