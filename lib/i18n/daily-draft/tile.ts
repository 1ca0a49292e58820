import type { Messages } from "../translate.ts";

export const draftTileMessages = {
  waits: { en: "Today's try is open", ko: "오늘의 도전 가능", ja: "今日の挑戦ができます", zh: "今日可挑战" },
  underWay: { en: "A try is under way", ko: "도전 진행 중", ja: "挑戦の途中です", zh: "挑战进行中" },
  today: {
    en: "Today: {points|# point|# points}",
    ko: "오늘 {points}점",
    ja: "今日は{points}点",
    zh: "今日 {points} 分",
  },
} satisfies Messages;
