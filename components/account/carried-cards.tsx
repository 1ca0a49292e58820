import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { rank } from "@/lib/game/engine/card.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import { findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Collection } from "@/lib/game/systems/collection/collection.ts";
import { partNames } from "@/lib/i18n/carry-over/messages.ts";
import { CardTile } from "../cards/card-tile.tsx";

export function CarriedCards({ config, cards }: { config: Config; cards: Collection }): ReactNode {
  const t = useTranslate();
  return (
    <ul
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
      tabIndex={0}
      aria-label={t(partNames.cards, { count: sum(cards.map(({ count }) => count)) })}
      className="grid max-h-64 grid-cols-5 gap-1.5 overflow-y-auto empty:hidden"
    >
      {cards
        .toSorted((a, b) => rank(b.rarity) - rank(a.rarity))
        .map(({ cardId, rarity, count }) => {
          const card = findCard(config, cardId);
          return (
            <li key={`${cardId}-${rarity}`}>
              {card && (
                <CardTile config={config} fighter={toFighter(card, rarity)}>
                  {count > 1 && `×${count}`}
                </CardTile>
              )}
            </li>
          );
        })}
    </ul>
  );
}
