import { type Labels, under } from "../label.ts";
import { abilityNames } from "./messages.ts";

export const cardsLabels = {
  cards: { en: "Cards", ko: "카드", ja: "カード", zh: "卡牌" },
  "cards.rarity": { en: "Rarity", ko: "등급", ja: "レア度", zh: "稀有度" },
  "cards.level": { en: "Level", ko: "레벨", ja: "レベル", zh: "等级" },
  "cards.stats": { en: "Sides", ko: "네 면", ja: "4辺", zh: "四边" },
  "cards.ability": { en: "Ability", ko: "특수 능력", ja: "アビリティ", zh: "特殊能力" },
  "cards.ability.type": { en: "Type", ko: "종류", ja: "種類", zh: "类型" },
  ...under(["cards.ability.type"], abilityNames),
  "cards.ability.value": { en: "Value", ko: "수치", ja: "値", zh: "数值" },
  "cards.lore": { en: "Lore", ko: "배경 이야기", ja: "ストーリー", zh: "背景故事" },
  "cards.picture": { en: "Picture", ko: "그림", ja: "画像", zh: "图片" },
} satisfies Labels;
