// What the battle's rules put on a square. None of it takes a tap.
import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { EDGES } from "@/lib/game/engine/board.ts";
import { tileBonus } from "@/lib/game/engine/rules/tiles.ts";
import { CLASSIC } from "@/lib/game/engine/ruleset.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { explanationMessages as m } from "@/lib/i18n/battle/explanations.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { FactionEmblem } from "../cards/faction-emblem.tsx";
import { FACTION_COLORS, tint } from "../cards/looks.ts";
import type { Frame } from "./frames.ts";
import { signed } from "./rival-text.ts";

interface SquareMarksProps {
  frame: Frame;
  cell: number;
  /** The card that the player is about to place. */
  held: Fighter | null | undefined;
}

export function SquareMarks({ frame: { board, ruleset = CLASSIC }, cell, held }: SquareMarksProps): ReactNode {
  const t = useTranslate();
  const faction = ruleset.tiles.find((tile) => tile.cell === cell)?.element;
  const card = board[cell] ?? held;
  return (
    <>
      {faction && !board[cell] && (
        <span
          className="absolute inset-0 -z-10 grid place-items-center"
          style={{ background: tint(FACTION_COLORS[faction], 18) }}
        >
          <FactionEmblem faction={faction} className="w-2/5" />
        </span>
      )}
      {faction && (
        <span
          data-testid="tile"
          className="absolute right-0 bottom-0 z-10 flex items-center border border-ink bg-canvas text-[11px] leading-none font-bold tracking-tighter lg:text-base"
        >
          <FactionEmblem faction={faction} className="size-3 lg:size-6" />
          <span className="sr-only">{t(m.tile, { faction: t(factionNames[faction]) })} </span>
          {card && signed(tileBonus(card, cell, ruleset.tiles))}
        </span>
      )}
      {ruleset.tieBreak === "edges" && EDGES.includes(cell) && (
        <span className="absolute top-[5%] left-[22%] z-10 size-[9%] rotate-45 bg-ink outline outline-canvas">
          <span className="sr-only">{t(m.edge)}</span>
        </span>
      )}
    </>
  );
}
