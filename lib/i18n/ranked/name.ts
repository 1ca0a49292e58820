import type { Localized } from "../../game/kernel/locale.ts";

export const rankedName: Localized = { en: "Ranked", ko: "랭킹 대전", ja: "ランク戦", zh: "排位赛" };
