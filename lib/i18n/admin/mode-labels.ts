import type { Messages } from "../translate.ts";

export const sharedModeFieldNames = {
  ai: { en: "AI levels", ko: "AI 레벨", ja: "AIレベル", zh: "AI 等级" },
  levels: { en: "Level", ko: "레벨", ja: "レベル", zh: "等级" },
  exactFrom: {
    en: "Plays perfectly from this many empty squares",
    ko: "완벽하게 두기 시작하는 빈칸 수",
    ja: "完璧に読み始める空きマス数",
    zh: "从剩余几个空格起完美出牌",
  },
  open: { en: "Open to players", ko: "플레이어에게 공개", ja: "プレイヤーに公開", zh: "向玩家开放" },
  enemyCards: { en: "Enemy card", ko: "적 카드", ja: "敵のカード", zh: "敌方卡牌" },
  aiLevel: { en: "AI level (1 to 5)", ko: "AI 레벨(1~5)", ja: "AIレベル（1〜5）", zh: "AI 等级（1 至 5）" },
  sideBonus: { en: "Added to every side", ko: "모든 면에 더하는 값", ja: "全ての辺への加算", zh: "每边加值" },
  sns: { en: "SNS", ko: "SNS", ja: "SNS", zh: "SNS" },
  gearId: { en: "Gear", ko: "장비", ja: "装備", zh: "装备" },
  skinId: { en: "Skin", ko: "스킨", ja: "スキン", zh: "皮肤" },
} satisfies Messages;
