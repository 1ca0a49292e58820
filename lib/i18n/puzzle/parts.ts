import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const puzzleParts = {
  puzzle: { en: "Puzzle streak", ko: "퍼즐 연속 기록", ja: "パズルの連続記録", zh: "谜题连胜纪录" },
  puzzleRating: { en: "Puzzle rating", ko: "퍼즐 레이팅", ja: "パズルレーティング", zh: "谜题等级分" },
} satisfies Messages<PartOf<"puzzle">>;
