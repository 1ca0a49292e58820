import type { Draft } from "../../kernel/command.ts";
import { addCard } from "../collection/collection.ts";
import type { LedgerReason } from "../wallet/events.ts";
import { transact } from "../wallet/wallet.ts";
import type { Goods } from "./goods.ts";

export function giveGoods(draft: Draft, goods: Goods, reason: LedgerReason, subject: string): Goods {
  const { cards, skins } = draft.state;
  transact(draft, goods.sns, reason, subject);
  for (const { cardId, rarity, count } of goods.cards) addCard(cards, cardId, rarity, count);
  skins.unlocked = [...new Set([...skins.unlocked, ...(goods.skins ?? [])])];
  return goods;
}
