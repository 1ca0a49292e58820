import type { Messages } from "../translate.ts";

export const deckTallyMessages = {
  cost: {
    en: "Cost {cost} / {cap}",
    ko: "코스트 {cost} / {cap}",
    ja: "コスト {cost} / {cap}",
    zh: "费用 {cost} / {cap}",
  },
  over: { en: "({excess} over)", ko: "({excess} 초과)", ja: "（{excess}超過）", zh: "（超出 {excess}）" },
  lacking: { en: "Missing", ko: "미보유", ja: "未所持", zh: "未拥有" },
} satisfies Messages;
