import type { ReactNode } from "react";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardTile } from "../../cards/card-tile.tsx";

export function CardGrid({ config, cards }: { config: Catalogue; cards: Fighter[] }): ReactNode {
  return (
    <ul className="grid grid-cols-5 gap-1">
      {[...cards.entries()].map(([slot, fighter]) => (
        <li key={slot}>
          <CardTile config={config} fighter={fighter} />
        </li>
      ))}
    </ul>
  );
}
