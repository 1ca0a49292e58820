import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const battleReasons = {
  battle: { en: "Battle reward", ko: "배틀 보상", ja: "バトル報酬", zh: "对战奖励" },
} satisfies Messages<ReasonOf<"battle">>;
