import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const puzzleReasons = {
  puzzle: { en: "Daily puzzle", ko: "오늘의 퍼즐", ja: "今日のパズル", zh: "每日谜题" },
} satisfies Messages<ReasonOf<"puzzle">>;
