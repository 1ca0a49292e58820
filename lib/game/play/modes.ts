import { DamagedSlice } from "../kernel/slice.ts";
import { expeditionMode } from "../modes/expedition/mode.ts";
import { minigamesMode } from "../modes/minigames/mode.ts";
import { operationsMode } from "../modes/operations/mode.ts";
import { puzzleMode } from "../modes/puzzle/mode.ts";
import { raidMode } from "../modes/raid/mode.ts";
import { rankedMode } from "../modes/ranked/mode.ts";
import { relicRunMode } from "../modes/relic-run/mode.ts";
import { rpgMode } from "../modes/rpg/mode.ts";
import { storyMode } from "../modes/story/mode.ts";
import { towerMode } from "../modes/tower/mode.ts";
import { fairnessMode } from "../systems/fairness/mode.ts";
import { loadoutMode } from "../systems/loadout/mode.ts";
import type { Mode } from "./mode.ts";
import type { PlayerState } from "./player.ts";

export const MODES: Mode[] = [
  rankedMode,
  puzzleMode,
  storyMode,
  towerMode,
  raidMode,
  operationsMode,
  expeditionMode,
  rpgMode,
  minigamesMode,
  relicRunMode,
  loadoutMode,
  fairnessMode,
];

/** Names the first slice that cannot be read. */
export function damagedSlice(state: Pick<PlayerState, "modes" | "secrets">): string | undefined {
  try {
    for (const slice of MODES.flatMap(({ slices }) => slices)) slice.read(state);
  } catch (error) {
    if (error instanceof DamagedSlice) return error.field;
    throw error;
  }
}
