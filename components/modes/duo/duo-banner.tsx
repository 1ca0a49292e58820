import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { DuoSeries } from "@/lib/game/systems/duo/series.ts";
import { duoMessages as m } from "@/lib/i18n/duo/messages.ts";
import { colourNames } from "@/lib/i18n/review/verdicts.ts";
import { OWNER_LOOKS } from "../../cards/card-face.tsx";
import { classes } from "../../ui/classes.ts";

interface DuoBannerProps {
  round: number;
  record: DuoSeries["before"];
  /** None once the battle is over. */
  turn: Owner | undefined;
}

/** Whose turn it is, in their colour and shape, and the score of the series. */
export function DuoBanner({ round, record: { wins, draws, losses }, turn }: DuoBannerProps): ReactNode {
  const t = useTranslate();
  const nameOf = (side: Owner): string => t(at(colourNames, side));
  return (
    <div className="flex min-h-11 items-stretch gap-2">
      {turn !== undefined && (
        <p
          key={turn}
          data-testid="turn"
          className={classes(
            "grid flex-1 animate-reveal place-items-center px-2 text-center text-base leading-tight font-bold uppercase lg:text-xl",
            OWNER_LOOKS[turn].chip,
          )}
        >
          {t(m.turnOf, { side: nameOf(turn) })}
        </p>
      )}
      <div data-testid="series" className="grid content-center text-center leading-tight whitespace-nowrap only:flex-1">
        <p className="text-[11px] text-body">
          {t(m.round, { round })}
          {draws > 0 && ` · ${t(m.draws, { count: draws })}`}
        </p>
        <p className={classes("font-bold", turn === undefined ? "text-xl leading-tight" : "text-[13px]")}>
          <span className="sr-only">{t(m.wins)}: </span>
          <span className="text-accent-deep">
            {nameOf(0)} {wins}
          </span>
          –
          <span className="text-danger-deep">
            {losses} {nameOf(1)}
          </span>
        </p>
      </div>
    </div>
  );
}
