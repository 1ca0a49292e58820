import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Puzzle } from "@/lib/game/modes/puzzle/make.ts";
import { puzzleMessages as m } from "@/lib/i18n/puzzle/messages.ts";
import { CardArt } from "../../cards/card-art.tsx";
import { cardName } from "../../cards/describe.ts";

interface MissesProps {
  config: Config;
  setup: Puzzle["setup"];
  misses: Move[];
  cell: number;
}

/** The cards that have already failed on a square. */
export function Misses({ config, setup, misses, cell }: MissesProps): ReactNode {
  const t = useTranslate();
  const cardIds = misses.flatMap((miss) => (miss.cell === cell ? (setup.hands[0][miss.hand]?.cardId ?? []) : []));
  if (cardIds.length === 0) return null;
  const names = cardIds.map((cardId) => cardName(config, cardId, t)).join(", ");
  return (
    <span
      role="img"
      aria-label={t(m.tried, { names })}
      data-testid="misses"
      className="absolute bottom-0.5 left-0.5 flex w-full flex-wrap gap-0.5"
    >
      {cardIds.map((cardId) => (
        <span key={cardId} className="relative w-[30%] border border-danger bg-canvas">
          <CardArt config={config} cardId={cardId} className="w-full opacity-60" />
          <span className="absolute top-0 right-0 bg-danger-deep px-0.5 text-[11px] leading-none text-canvas">x</span>
        </span>
      ))}
    </span>
  );
}
