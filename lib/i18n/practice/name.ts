import type { Localized } from "../../game/kernel/locale.ts";

export const practiceName: Localized = { en: "Practice", ko: "연습", ja: "練習", zh: "练习" };
