import type { RaidCode } from "../game/raid/codes.ts";
import type { Messages } from "./translate.ts";

export const raidRefusals = {} satisfies Messages<RaidCode>;
