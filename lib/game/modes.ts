import type { Mode } from "./core/mode.ts";
import { DamagedSlice } from "./core/slice.ts";
import type { PlayerState } from "./player.ts";
import { rankedMode } from "./ranked/mode.ts";

export const MODES: Mode[] = [rankedMode];

/** Names the first slice that cannot be read. */
export function damagedSlice(state: PlayerState): string | undefined {
  try {
    for (const slice of MODES.flatMap(({ slices }) => slices)) slice.read(state);
  } catch (error) {
    if (error instanceof DamagedSlice) return error.field;
    throw error;
  }
}
