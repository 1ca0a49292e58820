import { type ReactNode, useId } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { FUSION_INPUTS } from "@/lib/game/systems/collection/config.ts";
import { canRise, type FusionRecipe, givesRandomCard } from "@/lib/game/systems/workshop/fusion.ts";
import { fusionMessages as m } from "@/lib/i18n/workshop/messages.ts";
import { cardName } from "../cards/describe.ts";
import { CopyTile } from "./copy-tile.tsx";

interface FusionSlotsProps {
  config: Catalogue;
  recipe: FusionRecipe;
  onRemove(slot: number): void;
  onRaise(cardId: number): void;
}

export function FusionSlots({
  config,
  recipe: { rarity, cardIds, risingId },
  onRemove,
  onRaise,
}: FusionSlotsProps): ReactNode {
  const t = useTranslate();
  const group = useId();
  return (
    <ul aria-label={t(m.chosenCards)} className="mx-auto grid w-full max-w-72 grid-cols-3 gap-3 lg:max-w-none">
      {range(FUSION_INPUTS).map((slot) => {
        const cardId = cardIds[slot];
        if (cardId === undefined) {
          return (
            <li
              key={slot}
              className="mb-8 grid aspect-square place-items-center border-2 border-dashed border-ash text-xs text-mute"
            >
              {t(m.emptySlot)}
            </li>
          );
        }
        return (
          <li key={slot} className="min-w-0 animate-land">
            <CopyTile config={config} cardId={cardId} rarity={rarity} onClick={() => onRemove(slot)}>
              <span className="text-mute underline">{t(m.remove)}</span>
            </CopyTile>
            {/* Copies of one card are alike, so only the first of them offers the choice. */}
            {!givesRandomCard(rarity) && cardIds.indexOf(cardId) === slot && (
              <label className="flex min-h-11 items-center justify-center gap-1.5 text-[13px] has-checked:font-bold">
                <input
                  type="radio"
                  name={group}
                  aria-label={t(m.raise, { name: cardName(config, cardId, t) })}
                  checked={cardId === risingId}
                  disabled={!canRise(config, cardId)}
                  onChange={() => onRaise(cardId)}
                  className="size-5 accent-ink"
                />
                {t(m.rises)}
              </label>
            )}
          </li>
        );
      })}
    </ul>
  );
}
