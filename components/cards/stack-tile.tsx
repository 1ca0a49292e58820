import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Stack } from "@/lib/game/systems/bundle/bundle.ts";
import { type Catalogue, findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardTile } from "./card-tile.tsx";
import { cardName } from "./describe.ts";

export function StackTile({ config, stack }: { config: Catalogue; stack: Stack }): ReactNode {
  const t = useTranslate();
  const card = findCard(config, stack.cardId);
  if (!card) return `${cardName(config, stack.cardId, t)} ×${stack.count}`;
  return (
    <CardTile config={config} fighter={toFighter(card, stack.rarity)}>
      ×{stack.count}
    </CardTile>
  );
}
