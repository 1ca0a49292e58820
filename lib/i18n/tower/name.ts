import type { Localized } from "../../game/kernel/locale.ts";

export const towerName: Localized = { en: "Tower", ko: "시련의 탑", ja: "試練の塔", zh: "试炼之塔" };
