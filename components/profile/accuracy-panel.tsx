import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { KEPT_MARKS, type Mark } from "@/lib/client/profile/accuracy-log.ts";
import { localDay } from "@/lib/client/profile/totals.ts";
import { useAccuracy } from "@/lib/client/profile/use-accuracy.ts";
import type { PastBattle } from "@/lib/contract/history.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { battleRefusals } from "@/lib/i18n/battle/refusals.ts";
import { chartMessages as m } from "@/lib/i18n/profile/charts.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { accuracyOf, accuracyPlot, SMOOTHED } from "./accuracy-plot.ts";
import { LineChart } from "./line-chart.tsx";
import { daysName } from "./plot.ts";

const TICKS = [0, 25, 50, 75, 100];

interface AccuracyProps {
  game: Game;
  /** Those whose replays are at hand, the newest first. */
  battles: readonly PastBattle[];
  /** Whether a battle that ended then is in the period. */
  covers(moment: number): boolean;
  isByBattle: boolean;
  /** Fetches more replays, if the period may have some. */
  onEarlier?: (() => void) | undefined;
}

function AccuracyChart({ marks, isByBattle }: { marks: Mark[]; isByBattle: boolean }): ReactNode {
  const [t, locale] = [useTranslate(), useLocale()];
  const total = accuracyOf(marks);
  const days = daysName(localDay(at(marks, 0)[1]), localDay(at(marks, marks.length - 1)[1]), locale);
  const summary = t(m.accuracySummary, { ...total, battles: marks.length, days });
  return (
    <>
      <p className="flex min-h-11 items-center gap-3 text-xs text-body">
        <b className="text-2xl whitespace-nowrap text-ink">{total.percent}%</b> {summary}
      </p>
      <LineChart
        label={`${t(m.accuracy)}: ${summary}`}
        plot={accuracyPlot(marks, isByBattle, locale, t)}
        ticks={TICKS}
        tickName={(value) => `${value}%`}
      />
      <p className="-mt-3 text-xs text-body">
        {marks.length === 1 ? t(m.firstMark) : t(isByBattle ? m.battleKey : m.dayKey, { count: SMOOTHED })}{" "}
        {t(m.ownMoves)}
      </p>
    </>
  );
}

function Figures({ game, battles, covers, isByBattle, onEarlier }: AccuracyProps): ReactNode {
  const t = useTranslate();
  const { marks, waiting, error, retry } = useAccuracy(game.player.account?.id, battles);
  const shown = marks.filter((mark) => covers(mark[1]));
  const isWorking = waiting > 0 && !error;
  return (
    <Panel
      title={t(m.accuracy)}
      aside={isWorking && <span className="text-xs text-mute">{t(m.analysing, { count: waiting })}</span>}
    >
      {shown.length > 0 && <AccuracyChart marks={shown} isByBattle={isByBattle} />}
      {shown.length === 0 && !error && (
        <p className="text-[13px] text-body">{t(isWorking ? m.ownMoves : m.noAccuracy)}</p>
      )}
      <ErrorNotice error={error} />
      {error && <Button onClick={retry}>{t(frameMessages.retry)}</Button>}
      {onEarlier && marks.length < KEPT_MARKS && (
        <Button disabled={isWorking} onClick={onEarlier} className="self-start">
          {t(m.analyseEarlier)}
        </Button>
      )}
    </Panel>
  );
}

/** While aid is closed, nothing is searched or shown. */
export function AccuracyPanel(props: AccuracyProps): ReactNode {
  const t = useTranslate();
  const closure = aidClosedBy(props.game.player, props.game.now);
  if (!closure) return <Figures {...props} />;
  return (
    <Panel title={t(m.accuracy)}>
      <Notice tone="warning">{t(battleRefusals[closure])}</Notice>
    </Panel>
  );
}
