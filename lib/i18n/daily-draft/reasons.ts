import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";
import { dailyDraftName } from "./name.ts";

export const dailyDraftReasons = { dailyDraft: dailyDraftName } satisfies Messages<ReasonOf<"dailyDraft">>;
