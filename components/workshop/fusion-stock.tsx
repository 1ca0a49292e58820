import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { copiesOf } from "@/lib/game/systems/collection/collection.ts";
import { FUSION_INPUTS } from "@/lib/game/systems/collection/config.ts";
import { type FusionRecipe, givesRandomCard } from "@/lib/game/systems/workshop/fusion.ts";
import { isInAnyDeck } from "@/lib/game/systems/workshop/spares.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { collectionMessages } from "@/lib/i18n/collection/messages.ts";
import { deckMessages } from "@/lib/i18n/deck/messages.ts";
import { fusionMessages as m } from "@/lib/i18n/workshop/messages.ts";
import { Panel } from "../ui/panel.tsx";
import { CopyTile } from "./copy-tile.tsx";

interface FusionStockProps {
  game: Game;
  recipe: FusionRecipe;
  onAdd(cardId: number): void;
}

/** The player's cards of the recipe's rarity, less those already in it. */
export function FusionStock({
  game: { player, config },
  recipe: { rarity, cardIds },
  onAdd,
}: FusionStockProps): ReactNode {
  const t = useTranslate();
  const stacks = player.cards.filter((stack) => stack.rarity === rarity).sort((a, b) => b.count - a.count);
  const named = { rarity: t(rarityNames[rarity]) };
  return (
    <Panel title={t(m.yours, named)} className="isolate">
      {stacks.length === 0 && <p className="text-[13px] text-body">{t(m.none, named)}</p>}
      <ul className="grid grid-cols-4 gap-x-2 gap-y-3 empty:hidden sm:grid-cols-6">
        {stacks.map(({ cardId, count }) => {
          const used = cardIds.filter((chosen) => chosen === cardId).length;
          const locked = player.locks.includes(cardId);
          const inDeck = isInAnyDeck(player, config, cardId);
          // From Gold up, a deck's last copy may still go in as the card that rises.
          const needed = inDeck && givesRandomCard(rarity) && copiesOf(player.cards, cardId) - used === 1;
          const barred = locked || needed || used >= count;
          return (
            <li key={cardId} className="min-w-0">
              <CopyTile
                config={config}
                cardId={cardId}
                rarity={rarity}
                faded={barred}
                disabled={barred || cardIds.length === FUSION_INPUTS}
                onClick={() => onAdd(cardId)}
              >
                <span>×{Math.max(count - used, 0)}</span>
                {(locked || inDeck) && (
                  <b className="rounded-sm bg-ink text-canvas">
                    {t(locked ? collectionMessages.locked : deckMessages.inDeck)}
                  </b>
                )}
              </CopyTile>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
