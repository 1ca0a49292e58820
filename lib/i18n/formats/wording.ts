import type { AbilityType } from "../../game/engine/card.ts";
import type { Ruleset, SpecialRuleName, TraitEffect } from "../../game/engine/ruleset.ts";
import type { Messages } from "../translate.ts";

export const formatWording = {
  gains: { en: "{name}", ko: "{name} 획득", ja: "{name}を得る", zh: "获得{name}" },
  playsWith: { en: "the {name} rule", ko: "{name} 규칙 사용", ja: "{name}が使える", zh: "可用{name}规则" },
  highest: {
    en: "{effect} for the highest in card level",
    ko: "카드 레벨이 가장 높은 카드만 {effect}",
    ja: "最高カードレベルの1枚は{effect}",
    zh: "卡牌等级最高的一张{effect}",
  },
  lowest: {
    en: "{effect} for the lowest in card level",
    ko: "카드 레벨이 가장 낮은 카드만 {effect}",
    ja: "最低カードレベルの1枚は{effect}",
    zh: "卡牌等级最低的一张{effect}",
  },
  anyCards: { en: "Any five cards", ko: "카드 제한 없음", ja: "カード制限なし", zh: "任意五张卡牌" },
  cap: { en: "Cost up to {cap}", ko: "코스트 {cap} 이하", ja: "コスト{cap}まで", zh: "费用上限 {cap}" },
  twoCaps: {
    en: "Cost up to {cap} ({most} with no trait)",
    ko: "코스트 {cap} 이하(특성이 없으면 {most})",
    ja: "コスト{cap}まで（特性なしは{most}）",
    zh: "费用上限 {cap}（无特性时 {most}）",
  },
  growth: { en: "growth counts", ko: "성장 적용", ja: "育成あり", zh: "计入成长" },
  printed: { en: "no growth", ko: "성장 미적용", ja: "育成なし", zh: "不计成长" },
  traits: { en: "traits", ko: "세력 특성", ja: "勢力特性", zh: "势力特性" },
  tiles: {
    en: "{count|# faction tile|# faction tiles}",
    ko: "세력 타일 {count}칸",
    ja: "勢力タイル{count}マス",
    zh: "{count} 个势力地块",
  },
  draws: { en: "5–5 draws", ko: "5–5는 무승부", ja: "5–5は引き分け", zh: "5–5 为平局" },
  noDraws: { en: "no draws", ko: "무승부 없음", ja: "引き分けなし", zh: "没有平局" },
} satisfies Messages;

export const effectWording = {
  defence: { en: "+{amount} in defence", ko: "방어 시 +{amount}", ja: "防御時+{amount}", zh: "防守时 +{amount}" },
  attack: {
    en: "+{amount} in a direct attack",
    ko: "직접 공격 시 +{amount}",
    ja: "直接攻撃時+{amount}",
    zh: "直接攻击时 +{amount}",
  },
  onEdge: {
    en: "+{amount} on an edge square",
    ko: "변 칸에서 +{amount}",
    ja: "辺のマスで+{amount}",
    zh: "在边格 +{amount}",
  },
  inCorner: { en: "+{amount} in a corner", ko: "모서리에서 +{amount}", ja: "角で+{amount}", zh: "在角格 +{amount}" },
  inCentre: { en: "+{amount} in the centre", ko: "중앙에서 +{amount}", ja: "中央で+{amount}", zh: "在中央 +{amount}" },
  weakestSide: {
    en: "+{amount} on the weakest side",
    ko: "가장 약한 면 +{amount}",
    ja: "最も弱い辺が+{amount}",
    zh: "最弱一边 +{amount}",
  },
  strongestSides: {
    en: "+{amount} on the two strongest sides",
    ko: "가장 강한 두 면 +{amount}",
    ja: "強い2辺が+{amount}",
    zh: "最强两边 +{amount}",
  },
  allSides: { en: "+{amount} on every side", ko: "모든 면 +{amount}", ja: "全ての辺が+{amount}", zh: "四边 +{amount}" },
} satisfies Messages<Exclude<TraitEffect, AbilityType | SpecialRuleName>>;

export const specialRuleLines = {
  same: {
    en: "Match the printed numbers of two neighbours, and the enemies among them flip.",
    ko: "두 이웃과 맞닿은 기본 숫자가 각각 같으면 그중 상대 카드를 뒤집습니다.",
    ja: "隣の2枚と接する元の数字がそれぞれ同じなら、その中の敵を返します。",
    zh: "与两张邻牌相接的原始数字各自相同，即翻转其中的敌牌。",
  },
  plus: {
    en: "Make the same printed sum with two neighbours, and the enemies among them flip.",
    ko: "두 이웃과 맞닿은 기본 숫자의 합이 같으면 그중 상대 카드를 뒤집습니다.",
    ja: "隣の2枚と接する元の数字の和が等しければ、その中の敵を返します。",
    zh: "与两张邻牌相接的原始数字之和相等，即翻转其中的敌牌。",
  },
  fallenAce: {
    en: "A printed 1 beats a printed 10 that it touches.",
    ko: "기본 숫자 1이 맞닿은 기본 숫자 10을 이깁니다.",
    ja: "元の数字の1は、接する元の数字の10に勝ちます。",
    zh: "原始数字 1 能胜过相接的原始数字 10。",
  },
} satisfies Messages<SpecialRuleName>;

export const tieBreakLines = {
  draw: { en: "5–5 is a draw.", ko: "5–5는 무승부입니다.", ja: "5–5は引き分けです。", zh: "5–5 为平局。" },
  edges: {
    en: "At 5–5, more of the four ◆ edge squares wins. At 2–2, the card left in hand wins.",
    ko: "5–5면 ◆ 변 칸이 많은 쪽이, 그것도 2–2면 패가 남은 쪽이 이깁니다.",
    ja: "5–5なら◆の辺マスが多い側、それも2–2なら手札が残る側の勝ちです。",
    zh: "5–5 时占 ◆ 边格多者胜；边格 2–2 则手中有牌者胜。",
  },
  hand: {
    en: "At 5–5, the side with a card left in hand wins.",
    ko: "5–5면 패에 카드가 남은 쪽이 이깁니다.",
    ja: "5–5なら手札が残る側の勝ちです。",
    zh: "5–5 时手中还有牌的一方获胜。",
  },
} satisfies Messages<Ruleset["tieBreak"]>;
