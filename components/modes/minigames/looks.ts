import type { Element } from "@/lib/game/engine/card.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Minigame } from "@/lib/game/modes/minigames/games.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import { flipMessages } from "@/lib/i18n/minigames/flip.ts";
import { heistMessages } from "@/lib/i18n/minigames/heist.ts";
import { jumperMessages } from "@/lib/i18n/minigames/jumper.ts";
import { rushMessages } from "@/lib/i18n/minigames/rush.ts";
import { slideMessages } from "@/lib/i18n/minigames/slide.ts";
import { slotMessages } from "@/lib/i18n/minigames/slot.ts";
import { sorceryMessages } from "@/lib/i18n/minigames/sorcery.ts";
import { tapMessages } from "@/lib/i18n/minigames/tap.ts";

interface Look {
  words: Record<"instruction" | "keys", Localized>;
  faction: Element;
  /** The star stands in the middle. */
  cast: [number, number, number];
}

export const LOOKS: Record<Minigame, Look> = {
  rush: { words: rushMessages, faction: "fire", cast: [1, 14, 27] },
  heist: { words: heistMessages, faction: "undead", cast: [43, 44, 93] },
  tap: { words: tapMessages, faction: "earth", cast: [33, 32, 11] },
  slot: { words: slotMessages, faction: "human", cast: [19, 19, 19] },
  sorcery: { words: sorceryMessages, faction: "dragon", cast: [11, 42, 1] },
  flip: { words: flipMessages, faction: "water", cast: [5, 3, 5] },
  slide: { words: slideMessages, faction: "dwarf", cast: [36, 7, 92] },
  jumper: { words: jumperMessages, faction: "air", cast: [33, 23, 53] },
};

/** Turns any number of a simulation into a card to show. Pictures never affect a score, so the rules know no cards. */
export function pictureOf({ cards }: Catalogue, art: number, fits: (card: Card) => boolean = () => true): number {
  const fitting = cards.filter((card) => !card.retired && fits(card));
  const pool = fitting.length > 0 ? fitting : cards;
  return at(pool, art % pool.length).id;
}
