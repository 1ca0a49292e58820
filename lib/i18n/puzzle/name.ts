import type { Localized } from "../../game/kernel/locale.ts";

export const puzzleName: Localized = { en: "Puzzle", ko: "오늘의 퍼즐", ja: "今日のパズル", zh: "每日谜题" };
