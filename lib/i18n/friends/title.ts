import type { Localized } from "../../game/kernel/locale.ts";

export const friendsName: Localized = { en: "Friends", ko: "친구", ja: "フレンド", zh: "好友" };
