import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const goodsRefusals = {
  unknown_edition: {
    en: "Card {cardId} has no such edition.",
    ko: "{cardId}번 카드에는 그런 등급이 없습니다.",
    ja: "カード{cardId}にそのレア度はありません。",
    zh: "{cardId} 号卡牌没有该稀有度。",
  },
} satisfies Messages<RefusalOf<"goods">>;
