import type { ReactNode } from "react";
import { type Board, CELLS } from "@/lib/game/engine/board.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardArt } from "../cards/card-art.tsx";
import { OWNER_LOOKS } from "../cards/card-face.tsx";
import { tint } from "../cards/looks.ts";

export function MiniBoard({ config, board }: { config: Catalogue; board: Board<Fighter> }): ReactNode {
  return (
    <span aria-hidden className="grid size-20 shrink-0 grid-cols-3 grid-rows-3 gap-px">
      {CELLS.map((cell) => {
        const card = board[cell];
        return (
          <span
            key={cell}
            className="bg-card"
            style={card ? { background: tint(OWNER_LOOKS[card.owner].color, 45) } : {}}
          >
            {card && <CardArt config={config} cardId={card.cardId} className="w-full" />}
          </span>
        );
      })}
    </span>
  );
}
