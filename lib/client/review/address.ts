import { writeCode } from "../../game/systems/review/link.ts";
import type { Finished } from "../../game/systems/review/replay.ts";

export const CODE_PARAMETER = "b";
/** A review with this parameter leads back to the two players' table. */
export const FROM_DUO = "duo";

export const MOVE_PARAMETER = "move";

/** It opens after `move`, counted from 1, or else at the deal. */
export function reviewPath(battle: Finished, move?: number): string {
  return `/review?${CODE_PARAMETER}=${writeCode(battle)}${move ? `&${MOVE_PARAMETER}=${move}` : ""}`;
}
