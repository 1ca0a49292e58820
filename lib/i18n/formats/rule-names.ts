import type { Ruleset, SpecialRuleName } from "../../game/engine/ruleset.ts";
import type { Messages } from "../translate.ts";

export const specialRuleNames = {
  same: { en: "Same", ko: "세임", ja: "セイム", zh: "同数" },
  plus: { en: "Plus", ko: "플러스", ja: "プラス", zh: "同和" },
  fallenAce: { en: "Fallen Ace", ko: "폴른 에이스", ja: "フォールンエース", zh: "以一克十" },
} satisfies Messages<SpecialRuleName>;

export const tieBreakNames = {
  draw: { en: "A draw", ko: "무승부", ja: "引き分け", zh: "平局" },
  edges: { en: "More edge squares wins", ko: "변 칸이 많은 쪽이 승리", ja: "辺のマスが多い側の勝ち", zh: "边格多者胜" },
  hand: { en: "A card in hand wins", ko: "손에 카드가 남은 쪽이 승리", ja: "手札が残った側の勝ち", zh: "手中有牌者胜" },
} satisfies Messages<Ruleset["tieBreak"]>;
