import type { RelicRunCode } from "../game/relic-run/codes.ts";
import type { Messages } from "./translate.ts";

export const relicRunRefusals = {} satisfies Messages<RelicRunCode>;
