import { type AbilityType, type Element, power, type Rarity, rank } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import type { Locale } from "../../kernel/locale.ts";
import { type Fighter, toFighter } from "../cards/catalogue.ts";
import type { Card } from "../cards/config.ts";
import { copiesOf } from "../collection/collection.ts";
import { type Holder, ownedFighter } from "../growth/bonuses.ts";

export interface AlbumEntry {
  card: Card;
  /** As it plays for its owner, or as it is printed when missing. */
  fighter: Fighter;
  /** Over all editions. 0 for a missing card. */
  copies: number;
}

/** Every card by id. A retired one is there only for those who have it. */
export function albumOf(holder: Holder, config: Config): AlbumEntry[] {
  return config.cards
    .map((card) => ({
      card,
      fighter: ownedFighter(holder, config, card.id) ?? toFighter(card),
      copies: copiesOf(holder.cards, card.id),
    }))
    .filter(({ card, copies }) => copies > 0 || !card.retired)
    .sort((a, b) => a.card.id - b.card.id);
}

export const ALBUM_FILTERS = ["all", "owned", "missing"] as const;
export const ORDERS = ["number", "power", "rarity", "copies", "name"] as const;

export interface AlbumQuery {
  search: string;
  holding: (typeof ALBUM_FILTERS)[number];
  order: (typeof ORDERS)[number];
  faction?: Element;
  rarity?: Rarity;
  ability?: AbilityType;
}

export const WHOLE_ALBUM: AlbumQuery = { search: "", holding: "all", order: "number" };

const KATAKANA_TO_HIRAGANA = 0x60;

/** Drops case, width, accents, spaces, punctuation and the kind of kana. Hangul comes apart, so half a syllable matches. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\p{P}]|[\u0300-\u036f]/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
}

function isCalled(card: Card, folded: string): boolean {
  return Number(folded) === card.id || Object.values(card.name).some((name) => fold(name).includes(folded));
}

/** The search takes a name in any language, or a number. `locale` only decides the order of names. */
export function browse(album: readonly AlbumEntry[], query: AlbumQuery, locale: Locale): AlbumEntry[] {
  const { holding, faction, rarity, ability } = query;
  const search = fold(query.search);
  const orders: Record<AlbumQuery["order"], (a: AlbumEntry, b: AlbumEntry) => number> = {
    number: (a, b) => a.card.id - b.card.id,
    power: (a, b) => power(b.fighter.stats) - power(a.fighter.stats),
    rarity: (a, b) => rank(b.fighter.rarity) - rank(a.fighter.rarity),
    copies: (a, b) => b.copies - a.copies,
    name: (a, b) => a.card.name[locale].localeCompare(b.card.name[locale], locale),
  };
  return album
    .filter(
      ({ card, fighter, copies }) =>
        (holding === "all" || holding === (copies > 0 ? "owned" : "missing")) &&
        (!faction || faction === card.element) &&
        (!rarity || rarity === card.rarity || rarity === fighter.rarity) &&
        (!ability || ability === card.ability?.type) &&
        isCalled(card, search),
    )
    .sort(orders[query.order]);
}
