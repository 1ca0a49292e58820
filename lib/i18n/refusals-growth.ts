import type { GrowthCode } from "../game/growth/codes.ts";
import type { Messages } from "./translate.ts";

export const growthRefusals = {} satisfies Messages<GrowthCode>;
