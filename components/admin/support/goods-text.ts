import type { Translate } from "@/lib/client/language.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import type { Goods } from "@/lib/game/systems/goods/goods.ts";
import { goodsMessages as m } from "@/lib/i18n/admin/support.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { cardName } from "../../cards/describe.ts";

export function cardLabel(config: Catalogue, cardId: number, t: Translate): string {
  return `#${cardId} ${cardName(config, cardId, t)}`;
}

export function describeGoods(config: Catalogue, { sns, cards, skins = [] }: Goods, t: Translate): string {
  const stacks = cards.map(
    ({ cardId, rarity, count }) => `${cardLabel(config, cardId, t)} (${t(rarityNames[rarity])}) ×${count}`,
  );
  return [...(sns > 0 ? [t(frameMessages.sns, { amount: sns })] : []), ...stacks, ...skins].join(", ") || t(m.nothing);
}
