import type { Messages } from "../translate.ts";

export const dueDrillMessages = {
  due: {
    en: "{count|# drill is|# drills are} due",
    ko: "복습할 문제 {count}개",
    ja: "復習問題が{count}問あります",
    zh: "有 {count} 道错题待复习",
  },
  none: { en: "Learn from your battles", ko: "지난 배틀에서 배우기", ja: "バトルから学ぼう", zh: "从对战中学习" },
} satisfies Messages;
