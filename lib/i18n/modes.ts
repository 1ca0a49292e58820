import type { Messages } from "./translate.ts";

export const modeNames = {
  ranked: { en: "Ranked", ko: "랭킹 대전", ja: "ランク戦", zh: "排位赛" },
  live: { en: "Live", ko: "실시간 대전", ja: "ライブ対戦", zh: "实时对战" },
  practice: { en: "Practice", ko: "연습", ja: "練習", zh: "练习" },
  puzzle: { en: "Puzzle", ko: "오늘의 퍼즐", ja: "今日のパズル", zh: "每日谜题" },
  story: { en: "Story", ko: "스토리", ja: "ストーリー", zh: "故事" },
  operations: { en: "Operations", ko: "작전", ja: "作戦", zh: "行动" },
  raid: { en: "Raids", ko: "보스 레이드", ja: "ボスレイド", zh: "首领讨伐" },
  tower: { en: "Tower", ko: "시련의 탑", ja: "試練の塔", zh: "试炼之塔" },
  expedition: { en: "Expeditions", ko: "원정대", ja: "遠征", zh: "远征" },
  rpg: { en: "Kadan RPG", ko: "카단 RPG", ja: "カダンRPG", zh: "卡丹 RPG" },
  minigames: { en: "Minigames", ko: "미니게임", ja: "ミニゲーム", zh: "小游戏" },
  relicRun: { en: "Relic Run", ko: "렐릭 런", ja: "レリックラン", zh: "遗物之旅" },
} satisfies Messages;

/** Where battles that are over can be found. */
export const recordNames = {
  ranking: { en: "Ranking", ko: "랭킹", ja: "ランキング", zh: "排行榜" },
  history: { en: "History", ko: "배틀 기록", ja: "履歴", zh: "对战记录" },
} satisfies Messages;
