import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const deckRefusals = {
  duplicate_card: {
    en: "A deck is five different cards.",
    ko: "덱은 서로 다른 카드 5장이어야 합니다.",
    ja: "デッキは異なる5枚のカードで組みます。",
    zh: "卡组须由五张不同的卡牌组成。",
  },
  stale_deck: {
    en: "That deck was changed somewhere else, so it was left as it is.",
    ko: "다른 곳에서 덱이 변경되어 그대로 두었습니다.",
    ja: "デッキが別の場所で変更されたため、そのままにしました。",
    zh: "该卡组已在别处更改，因此保持不变。",
  },
} satisfies Messages<RefusalOf<"deck">>;
