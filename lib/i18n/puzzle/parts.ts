import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const puzzleParts = {
  puzzle: { en: "Puzzle streak", ko: "퍼즐 연속 기록", ja: "パズルの連続記録", zh: "谜题连胜纪录" },
} satisfies Messages<PartOf<"puzzle">>;
