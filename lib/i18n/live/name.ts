import type { Localized } from "../../game/kernel/locale.ts";

export const liveName: Localized = { en: "Live", ko: "실시간 대전", ja: "ライブ対戦", zh: "实时对战" };
