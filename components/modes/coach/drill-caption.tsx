import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { coachMessages as m } from "@/lib/i18n/coach/messages.ts";
import { formatLabel } from "../../history/format-label.ts";
import type { ListedDrill } from "./use-drills.ts";

/** Where a drill is from, and how near it is to being solved. */
export function DrillCaption({ config, drill: { setup, streak } }: { config: Config; drill: ListedDrill }): ReactNode {
  const t = useTranslate();
  const count = config.coach.intervalDays.length + 1;
  return (
    <p className="min-w-0 flex-1 text-xs leading-tight">
      <b className="block">
        {t(m.place, { number: setup.moves.length + 1, format: formatLabel(config, setup.ruleset?.formatId, t) })}
      </b>
      <span className="text-body">{t(m.streak, { streak: Math.min(streak, count - 1), count })}</span>
    </p>
  );
}
