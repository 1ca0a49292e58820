import type { ComponentProps, ReactNode } from "react";
import type { Rarity } from "@/lib/game/engine/card.ts";
import { type Catalogue, findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { classes } from "../ui/classes.ts";

interface CopyTileProps extends ComponentProps<"button"> {
  config: Catalogue;
  cardId: number;
  rarity: Rarity;
  faded?: boolean;
}

/** A button showing a copy as it is printed. Growth and gear belong to the card, not to a copy. */
export function CopyTile({ config, cardId, rarity, faded, children, ...button }: CopyTileProps): ReactNode {
  const card = findCard(config, cardId);
  if (!card) return null;
  return (
    <button type="button" className={classes("block w-full", faded && "**:[[role=img]]:grayscale")} {...button}>
      <CardTile config={config} fighter={toFighter(card, rarity)}>
        {children}
      </CardTile>
    </button>
  );
}
