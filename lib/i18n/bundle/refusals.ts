import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const bundleRefusals = {
  unknown_edition: {
    en: "Card {cardId} has no such edition.",
    ko: "{cardId}번 카드에는 그런 등급이 없습니다.",
    ja: "カード{cardId}にそのレア度はありません。",
    zh: "{cardId} 号卡牌没有该稀有度。",
  },
  unknown_gear: {
    en: "There is no gear {gearId}.",
    ko: "{gearId} 장비는 없습니다.",
    ja: "装備{gearId}はありません。",
    zh: "没有装备 {gearId}。",
  },
  unknown_item: {
    en: "There is no loadout item {itemId}.",
    ko: "{itemId} 로드아웃 아이템은 없습니다.",
    ja: "ロードアウト品{itemId}はありません。",
    zh: "没有配装物品 {itemId}。",
  },
} satisfies Messages<RefusalOf<"bundle">>;
