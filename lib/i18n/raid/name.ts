import type { Localized } from "../../game/kernel/locale.ts";

export const raidName: Localized = { en: "Raids", ko: "보스 레이드", ja: "ボスレイド", zh: "首领讨伐" };
