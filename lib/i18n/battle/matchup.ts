import type { Messages } from "../translate.ts";

export const matchupMessages = {
  enemyDeck: { en: "Enemy deck", ko: "적의 덱", ja: "敵のデッキ", zh: "敌方卡组" },
  enemyPower: { en: "Enemy power", ko: "적 전투력", ja: "敵のパワー", zh: "敌方战力" },
  yourPower: { en: "Your power", ko: "내 전투력", ja: "あなたのパワー", zh: "我方战力" },
  level: { en: "AI: {level}", ko: "AI: {level}", ja: "AI：{level}", zh: "AI：{level}" },
  firstClear: { en: "First clear", ko: "첫 클리어 보상", ja: "初回クリア報酬", zh: "首通奖励" },
  tryAgain: { en: "Try again", ko: "다시 도전", ja: "再挑戦", zh: "再试一次" },
  trait: { en: "Trait: {name}", ko: "특성: {name}", ja: "特性：{name}", zh: "特性：{name}" },
  fixDeck: {
    en: "Fix my deck for {format}",
    ko: "{format} 덱 고치기",
    ja: "{format}のデッキを直す",
    zh: "调整{format}卡组",
  },
  cardGone: {
    en: "This deck has a card that you do not own.",
    ko: "이 덱에 보유하지 않은 카드가 있습니다.",
    ja: "このデッキには所持していないカードがあります。",
    zh: "该卡组中有你未拥有的卡牌。",
  },
} satisfies Messages;
