import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const bundleProblems = {
  no_such_edition: {
    en: "Card {id} has no such edition.",
    ko: "{id}번 카드에는 그런 등급이 없습니다.",
    ja: "カード{id}にそのレア度はありません。",
    zh: "{id} 号卡牌没有该稀有度。",
  },
} satisfies Messages<ProblemOf<"bundle">>;
