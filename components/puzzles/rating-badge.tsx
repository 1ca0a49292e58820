import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { puzzleRatingOf, themedSlice } from "@/lib/game/modes/puzzle/themed/state.ts";
import { themedMessages as m } from "@/lib/i18n/puzzle/themed.ts";
import { classes } from "../ui/classes.ts";

export function PuzzleRating({ game, change }: { game: Game; change?: number | undefined }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { rating } = puzzleRatingOf(themedSlice.read(game.player), game.config);
  return (
    <p data-testid="puzzle-rating" className="flex shrink-0 flex-col items-end text-xs leading-tight text-body">
      {t(m.rating)}{" "}
      <b className="text-[15px] text-ink">
        {rating.toLocaleString(locale)}{" "}
        {change !== undefined && (
          <span
            className={classes("inline-block animate-cheer", change < 0 ? "text-danger-deep" : "text-success-deep")}
          >
            {change < 0 ? "−" : "+"}
            {Math.abs(change)}
          </span>
        )}
      </b>
    </p>
  );
}
