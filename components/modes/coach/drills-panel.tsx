import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { dueDrillMessages } from "@/lib/i18n/coach/due.ts";
import { coachMessages as m } from "@/lib/i18n/coach/messages.ts";
import { coachParts } from "@/lib/i18n/coach/parts.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { MiniBoard } from "../../history/mini-board.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { DrillCaption } from "./drill-caption.tsx";
import { useCollecting } from "./use-collecting.ts";
import { type ListedDrill, useDrills } from "./use-drills.ts";

/** What is due, and the page's main action. */
export function DrillsPanel(game: Game): ReactNode {
  const t = useTranslate();
  const drills = useDrills(game);
  const { busy, error, retry } = useCollecting(game);
  const count = drills.filter(({ isReady }) => isReady).length;

  function status([soonest]: ListedDrill[]): string {
    if (count > 0) return t(dueDrillMessages.due, { count });
    if (busy) return t(m.looking);
    if (!soonest) return error ? "" : t(m.empty);
    return soonest.days > 0 ? t(m.noneDue, { count: soonest.days }) : t(m.waitsForBattle);
  }

  return (
    <Panel title={t(coachParts.drills)}>
      <p role="status" data-testid="due" className="flex min-h-10 items-center leading-5 font-bold">
        {status(drills)}
      </p>
      {count > 0 ? (
        <ButtonLink href="/coach/drills" look="primary">
          {t(m.start)}
        </ButtonLink>
      ) : busy ? (
        <Button look="primary" disabled>
          {t(m.start)}
        </Button>
      ) : (
        <ButtonLink href="/battle" look="primary">
          {t(m.play)}
        </ButtonLink>
      )}
      <ErrorNotice error={error} />
      {error && !busy && <Button onClick={retry}>{t(frameMessages.retry)}</Button>}
      <p className="text-xs text-body">{t(m.intro, { count: game.config.coach.intervalDays.length + 1 })}</p>
    </Panel>
  );
}

export function DrillList(game: Game): ReactNode {
  const t = useTranslate();
  return (
    <ul aria-label={t(coachParts.drills)} className="grid gap-1 empty:hidden md:grid-cols-2">
      {useDrills(game).map((drill) => (
        <li key={drill.code} className="flex items-center gap-3 border p-1.5 pr-2">
          <MiniBoard config={game.config} board={drill.position.board} />
          <DrillCaption config={game.config} drill={drill} />
          <span className={drill.days > 0 ? "text-xs text-body" : "text-xs font-bold text-accent-deep"}>
            {t(drill.days > 0 ? m.dueIn : m.dueNow, { count: drill.days })}
          </span>
        </li>
      ))}
    </ul>
  );
}
