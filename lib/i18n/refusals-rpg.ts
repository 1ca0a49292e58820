import type { RpgCode } from "../game/rpg/codes.ts";
import type { Messages } from "./translate.ts";

export const rpgRefusals = {} satisfies Messages<RpgCode>;
