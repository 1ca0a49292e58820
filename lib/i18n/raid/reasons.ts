import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const raidReasons = {
  raid: { en: "Boss raid", ko: "보스 레이드", ja: "ボスレイド", zh: "首领讨伐" },
} satisfies Messages<ReasonOf<"raid">>;
