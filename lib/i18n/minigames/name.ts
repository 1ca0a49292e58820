import type { Localized } from "../../game/kernel/locale.ts";

export const minigamesName: Localized = { en: "Minigames", ko: "미니게임", ja: "ミニゲーム", zh: "小游戏" };
