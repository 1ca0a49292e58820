import type { ExpeditionCode } from "../game/expedition/codes.ts";
import type { Messages } from "./translate.ts";

export const expeditionRefusals = {} satisfies Messages<ExpeditionCode>;
