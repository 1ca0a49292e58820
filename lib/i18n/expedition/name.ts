import type { Localized } from "../../game/kernel/locale.ts";

export const expeditionName: Localized = { en: "Expeditions", ko: "원정대", ja: "遠征", zh: "远征" };
