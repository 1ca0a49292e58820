import type { Face } from "../../contract/live.ts";
import type { Config } from "../../game/kernel/definition.ts";
import { screenedNickname } from "../../game/systems/moderation/filter.ts";

export function screenedFace(config: Config, face: Face): Face {
  return { ...face, nickname: screenedNickname(config, face.nickname) };
}
