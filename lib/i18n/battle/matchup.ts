import type { Messages } from "../translate.ts";

export const matchupMessages = {
  enemyDeck: { en: "Enemy deck", ko: "적의 덱", ja: "敵のデッキ", zh: "敌方卡组" },
  enemyPower: { en: "Enemy power", ko: "적 전투력", ja: "敵のパワー", zh: "敌方战力" },
  yourPower: { en: "Your power", ko: "내 전투력", ja: "あなたのパワー", zh: "我方战力" },
  level: { en: "AI: {level}", ko: "AI: {level}", ja: "AI：{level}", zh: "AI：{level}" },
  firstClear: { en: "First clear", ko: "첫 클리어 보상", ja: "初回クリア報酬", zh: "首通奖励" },
  tryAgain: { en: "Try again", ko: "다시 도전", ja: "再挑戦", zh: "再试一次" },
} satisfies Messages;
