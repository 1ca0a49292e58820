import type { Definition, PlayerState } from "../kernel/definition.ts";
import { DamagedSlice } from "../kernel/slice.ts";
import { DEFINITIONS } from "./definitions.generated.ts";

export const SLICES = DEFINITIONS.flatMap(({ slices = [] }: Definition) => slices);

/** Names the first slice that cannot be read. */
export function damagedSlice(state: Pick<PlayerState, "modes" | "secrets">): string | undefined {
  try {
    for (const slice of SLICES) slice.read(state);
  } catch (error) {
    if (error instanceof DamagedSlice) return error.field;
    throw error;
  }
}
