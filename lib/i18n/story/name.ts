import type { Localized } from "../../game/kernel/locale.ts";

export const storyName: Localized = { en: "Story", ko: "스토리", ja: "ストーリー", zh: "故事" };
