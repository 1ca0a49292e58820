import type { Messages } from "../translate.ts";

export const sorceryFieldNames = {
  sorceryFirstLength: {
    en: "Elements in the first recipe",
    ko: "첫 조합의 원소 수",
    ja: "最初のレシピの元素数",
    zh: "第一个配方的元素数",
  },
  sorceryLastLength: {
    en: "Elements in the last recipe",
    ko: "마지막 조합의 원소 수",
    ja: "最後のレシピの元素数",
    zh: "最后一个配方的元素数",
  },
} satisfies Messages;
