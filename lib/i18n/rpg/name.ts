import type { Localized } from "../../game/kernel/locale.ts";

export const rpgName: Localized = { en: "Kadan RPG", ko: "카단 RPG", ja: "カダンRPG", zh: "卡丹 RPG" };
