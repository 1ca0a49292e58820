import type { Localized } from "../game/kernel/locale.ts";

export const LANGUAGE_NAMES: Localized = { en: "English", ko: "한국어", ja: "日本語", zh: "中文" };
