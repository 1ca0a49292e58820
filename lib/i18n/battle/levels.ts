import type { Localized } from "../../game/kernel/locale.ts";

/** The AI's levels, from 1. */
export const levelNames: Record<number, Localized> = {
  1: { en: "Novice", ko: "입문", ja: "入門", zh: "入门" },
  2: { en: "Casual", ko: "초급", ja: "初級", zh: "初级" },
  3: { en: "Sharp", ko: "중급", ja: "中級", zh: "中级" },
  4: { en: "Expert", ko: "상급", ja: "上級", zh: "高级" },
  5: { en: "Perfect", ko: "완벽", ja: "完璧", zh: "完美" },
};
