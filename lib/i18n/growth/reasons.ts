import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const growthReasons = {
  care: { en: "Hero care", ko: "영웅 돌봄", ja: "ヒーローのお世話", zh: "照顾英雄" },
} satisfies Messages<ReasonOf<"growth">>;
