import type { Labels } from "../label.ts";

export const carryOverLabels = {
  carry: { en: "Guest to account", ko: "게스트 게임 가져오기", ja: "ゲストからの引き継ぎ", zh: "游客进度继承" },
  "carry.allowance": { en: "Most that carries over", ko: "가져오기 한도", ja: "引き継ぎの上限", zh: "继承上限" },
  "carry.cardValues": {
    en: "What a card counts as",
    ko: "카드의 환산 가치",
    ja: "カードの換算価値",
    zh: "卡牌折算价值",
  },
  "carry.gearValues": { en: "What gear counts as", ko: "장비의 환산 가치", ja: "装備の換算価値", zh: "装备折算价值" },
  "carry.experienceValue": {
    en: "What 100 experience counts as",
    ko: "경험치 100의 환산 가치",
    ja: "経験値100の換算価値",
    zh: "100 经验的折算价值",
  },
  "carry.affinityValue": {
    en: "What 1 affinity counts as",
    ko: "친밀도 1의 환산 가치",
    ja: "親密度1の換算価値",
    zh: "1 亲密度的折算价值",
  },
  "carry.skinValue": {
    en: "Least that a skin counts as",
    ko: "스킨의 최소 환산 가치",
    ja: "スキンの最低換算価値",
    zh: "皮肤的最低折算价值",
  },
} satisfies Labels;
