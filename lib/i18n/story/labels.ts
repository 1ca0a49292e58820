import type { Labels } from "../label.ts";

export const storyLabels = {
  story: { en: "Story", ko: "스토리", ja: "ストーリー", zh: "故事" },

  storyChapters: { en: "Story chapters", ko: "스토리 챕터", ja: "ストーリーの章", zh: "故事章节" },
  "storyChapters.chapterFights": {
    en: "Fight (the last is the boss)",
    ko: "전투(마지막이 보스)",
    ja: "バトル（最後がボス）",
    zh: "战斗（最后一场为首领）",
  },
} satisfies Labels;
