import type { Localized } from "../../game/kernel/locale.ts";

export const duoName: Localized = { en: "Two players", ko: "둘이서", ja: "ふたりで", zh: "双人同屏" };
