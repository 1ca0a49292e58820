import { writeCode } from "../../game/systems/review/link.ts";
import type { Finished } from "../../game/systems/review/replay.ts";

export const CODE_PARAMETER = "b";

export function reviewPath(battle: Finished): string {
  return `/review?${CODE_PARAMETER}=${writeCode(battle)}`;
}
