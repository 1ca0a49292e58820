import type { WorkshopCode } from "../game/workshop/codes.ts";
import type { Messages } from "./translate.ts";

export const workshopRefusals = {} satisfies Messages<WorkshopCode>;
