import type { MinigamesCode } from "../game/minigames/codes.ts";
import type { Messages } from "./translate.ts";

export const minigamesRefusals = {} satisfies Messages<MinigamesCode>;
