import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Mechanic } from "@/lib/game/modes/raid/config.ts";
import type { SquareMarking } from "@/lib/game/modes/raid/mechanics.ts";
import type { Scoring } from "@/lib/game/modes/raid/state.ts";
import { hintSquares, raidMessages as m } from "@/lib/i18n/raid/messages.ts";
import { classes } from "../../ui/classes.ts";

const HINTS: Record<Mechanic, string> = { ebbTide: "↓", fireVents: "◆", dragonLances: "◆" };

/** Lies over a square, and keeps its label to the corner that a card leaves free. */
export function SquareMark({
  mark,
  scoring,
  empty,
}: {
  mark: SquareMarking;
  scoring: Scoring;
  empty: boolean;
}): ReactNode {
  const t = useTranslate();
  const target = mark === "target";
  const framed = target || scoring.mechanic !== "ebbTide";
  return (
    <span
      data-mark={mark}
      className={classes(
        "pointer-events-none absolute inset-0 flex items-end justify-end border-warning",
        empty && framed && (target ? "border-3 bg-warning/25" : "border-2 border-dotted bg-warning/10"),
      )}
    >
      <b
        key={mark}
        aria-hidden
        className={classes(
          "animate-cheer px-1 text-[13px] leading-5 text-ink",
          target ? "bg-warning outline outline-ink" : "bg-canvas outline outline-warning",
        )}
      >
        {target ? `+${scoring.each.mechanic}` : HINTS[scoring.mechanic]}
      </b>
      <span className="sr-only">
        {t(target ? m.targetSquare : hintSquares[scoring.mechanic], { amount: scoring.each.mechanic })}
      </span>
    </span>
  );
}
