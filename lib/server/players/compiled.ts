// Checking a state is most of a command's own work. Compiled schemas do it in a third of the time, but their
// compiler is too large for the lobby, so only the server has them.
import * as z from "zod/mini";
import type { PlayerState } from "../../game/kernel/definition.ts";
import { readState, stateSchema } from "../../game/play/player.ts";
import { orThrow } from "../http/problem.ts";

/** A field at a time, which runs twice as fast as one function for the whole. */
function compileFields<Schema extends z.ZodMiniObject>(schema: Schema): Schema {
  const fields = Object.entries(schema.shape).map(([name, field]) => [name, z.compile(field)]);
  return z.object(Object.fromEntries(fields)) as Schema;
}

export const compiledState = compileFields(stateSchema);

export function readStored(stored: unknown): PlayerState {
  return orThrow(readState(stored, compiledState));
}
