import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const cardsRefusals = {
  unknown_card: {
    en: "There is no card {cardId}.",
    ko: "{cardId}번 카드는 없습니다.",
    ja: "カード{cardId}は存在しません。",
    zh: "不存在 {cardId} 号卡牌。",
  },
} satisfies Messages<RefusalOf<"cards">>;
