import type { LiveCode } from "../game/live/codes.ts";
import type { Messages } from "./translate.ts";

export const liveRefusals = {} satisfies Messages<LiveCode>;
