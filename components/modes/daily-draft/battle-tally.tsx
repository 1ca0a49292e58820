import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import { DRAFT_BATTLES } from "@/lib/game/modes/daily-draft/config.ts";
import type { DraftTry } from "@/lib/game/modes/daily-draft/state.ts";
import { outcomeName } from "@/lib/i18n/battle/messages.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { classes } from "../../ui/classes.ts";

/** What each of a try's battles scored. */
export function BattleTally({ results }: Pick<DraftTry, "results">): ReactNode {
  const t = useTranslate();
  return (
    <ol aria-label={t(m.battles)} className="grid shrink-0 grid-cols-3 divide-x border text-center text-xs">
      {range(DRAFT_BATTLES).map((index) => {
        const result = results[index];
        return (
          <li key={index} className={classes("p-1", result?.outcome === "win" && "bg-accent/10 text-accent-deep")}>
            {result
              ? t(outcomeName(result.outcome, "dailyDraft"))
              : t(m.battleNumber, { number: index + 1, total: DRAFT_BATTLES })}
            <b className="block text-[15px]">{result ? `+${result.points}` : "–"}</b>
          </li>
        );
      })}
    </ol>
  );
}
