import { writeCode } from "../../game/systems/review/link.ts";
import type { Finished } from "../../game/systems/review/replay.ts";

export const CODE_PARAMETER = "b";
/** A review with this parameter leads back to the two players' table. */
export const FROM_DUO = "duo";

export function reviewPath(battle: Finished): string {
  return `/review?${CODE_PARAMETER}=${writeCode(battle)}`;
}
