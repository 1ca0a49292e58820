// What a player holds, counted from their state. `private.holdings` counts the same for the reconciliation.

import type { ItemKind, Ownable } from "../../contract/items.ts";
import type { Rarity } from "../../game/engine/card.ts";
import type { PlayerState } from "../../game/kernel/definition.ts";
import type { Item, loadoutSlice } from "../../game/systems/loadout/state.ts";
import type { WrittenState } from "../players/written-state.ts";

/** An `Ownable` as the ledger's columns name it. */
export interface ItemKey {
  kind: ItemKind;
  item_id: string;
  edition: string;
}

export type Copies = [key: ItemKey, count: number];

export function itemKey(kind: ItemKind, id: string | number, edition: string | number = ""): ItemKey {
  return { kind, item_id: String(id), edition: String(edition) };
}

export function withOwnable<Row extends ItemKey>({
  kind,
  item_id,
  edition,
  ...rest
}: Row): Ownable & Omit<Row, keyof ItemKey> {
  const named =
    kind === "card"
      ? { itemId: null, cardId: Number(item_id), rarity: edition as Rarity }
      : { itemId: item_id, cardId: null, rarity: null };
  return { ...rest, kind, ...named, level: kind === "item" ? Number(edition || 1) : null };
}

/** The JSON of the parts of a state that hold each kind. Text is cheap to compare, and no rule can change it. */
export type Holdings = Record<ItemKind, string>;

export const NO_HOLDINGS: Holdings = { card: "null", gear: "null", skin: "null", item: "null" };

export function holdingsOf(state: PlayerState, written?: WrittenState): Holdings {
  return {
    card: written?.cards ?? JSON.stringify(state.cards),
    gear: written?.gear ?? JSON.stringify(state.gear),
    skin: written?.skins ?? JSON.stringify(state.skins),
    item: JSON.stringify(state.modes.loadout ?? null),
  };
}

/** The default kit is lent, and replaced for free, so an item of it counts only once it has gained a level. */
function piecesOf(item: Item, count: number): Copies[] {
  const pieces = [...(item.issued && !item.level ? [] : [item]), ...(item.fitted ?? [])];
  return pieces.map(({ id, level }) => [itemKey("item", id, level), count]);
}

const COUNTERS = {
  card: (cards: PlayerState["cards"]): Copies[] =>
    cards.map(({ cardId, rarity, count }) => [itemKey("card", cardId, rarity), count]),
  gear: ({ owned }: PlayerState["gear"]): Copies[] =>
    Object.entries(owned).map(([id, count]) => [itemKey("gear", id), count]),
  skin: ({ unlocked }: PlayerState["skins"]): Copies[] => [...new Set(unlocked)].map((id) => [itemKey("skin", id), 1]),
  item: ({ worn, bag, stash }: ReturnType<typeof loadoutSlice.read>): Copies[] => [
    ...Object.values(worn ?? {}).flatMap((item) => piecesOf(item, 1)),
    ...bag.flatMap(({ item }) => piecesOf(item, 1)),
    ...stash.flatMap(({ item, count }) => piecesOf(item, count)),
  ],
};

/** A key may come more than once. */
export function countHoldings(holdings: Holdings, kind: ItemKind): Copies[] {
  const part = JSON.parse(holdings[kind]);
  return part === null ? [] : COUNTERS[kind](part);
}
