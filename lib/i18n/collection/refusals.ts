import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const collectionRefusals = {
  card_not_owned: {
    en: "You do not own card {cardId}.",
    ko: "{cardId}번 카드를 보유하고 있지 않습니다.",
    ja: "カード{cardId}を持っていません。",
    zh: "你还没有 {cardId} 号卡牌。",
  },
} satisfies Messages<RefusalOf<"collection">>;
