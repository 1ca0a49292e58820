import type { Localized } from "../../game/kernel/locale.ts";

export const operationsName: Localized = { en: "Operations", ko: "작전", ja: "作戦", zh: "行动" };
