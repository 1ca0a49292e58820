import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const rankedParts = {
  rating: {
    en: "Rating and season results",
    ko: "레이팅과 시즌 성적",
    ja: "レートとシーズン成績",
    zh: "积分与赛季成绩",
  },
} satisfies Messages<PartOf<"ranked">>;
