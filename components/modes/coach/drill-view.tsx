import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { dueDrillMessages } from "@/lib/i18n/coach/due.ts";
import { coachMessages as m } from "@/lib/i18n/coach/messages.ts";
import { coachName } from "@/lib/i18n/coach/name.ts";
import { coachParts } from "@/lib/i18n/coach/parts.ts";
import { coachRefusals } from "@/lib/i18n/coach/refusals.ts";
import { reviewMessages } from "@/lib/i18n/review/messages.ts";
import { Arena } from "../../battle/arena.tsx";
import { lastFrameOf } from "../../battle/frames.ts";
import { RulesButton } from "../../battle/rules-sheet.tsx";
import { describeMove, describeProspect } from "../../review/describe.ts";
import { describeVerdict } from "../../review/describe-verdict.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { ErrorNotice } from "../../ui/notice.tsx";
import { DrillCaption } from "./drill-caption.tsx";
import { useDrillAnswer } from "./use-drill-answer.ts";
import type { ListedDrill } from "./use-drills.ts";

interface DrillViewProps {
  game: Game;
  drill: ListedDrill;
  /** How many drills are due. */
  due: number;
  /** Absent if no other is. */
  onNext: (() => void) | undefined;
}

export function DrillView({ game: { config }, drill, due, onNext }: DrillViewProps): ReactNode {
  const t = useTranslate();
  const commander = useCommand();
  const { frame, move, verdict, verdictError, marked, showsBest, toggleBest, answer } = useDrillAnswer(
    drill,
    commander,
  );
  useInputGuard(Boolean(marked));
  const asking = !move && drill.isReady;
  const onward = onNext ? (
    <Button look="primary" onClick={onNext}>
      {t(m.next)}
    </Button>
  ) : (
    <ButtonLink href="/coach" look="primary">
      {t(m.back)}
    </ButtonLink>
  );

  return (
    <Arena
      config={config}
      frame={move ? frame : { ...lastFrameOf(drill.setup), last: undefined }}
      rival={{ note: t(coachName) }}
      onMove={asking ? answer : undefined}
      waiting={move ? m.judging : coachRefusals.drill_not_due}
      over={Boolean(marked)}
      banner={
        <div className="flex min-h-11 items-center gap-2 border px-2">
          <h1 className="text-[15px] font-bold uppercase">{t(coachParts.drills)}</h1>
          <DrillCaption config={config} drill={drill} />
          {due > 0 && (
            <p className="max-w-20 text-right text-xs leading-tight text-body">
              {t(dueDrillMessages.due, { count: due })}
            </p>
          )}
        </div>
      }
      guide={() => (asking ? { tip: { message: m.task } } : {})}
    >
      <div className="mx-auto flex w-full max-w-xl flex-col gap-1">
        <ErrorNotice error={commander.error ?? verdictError} />
        {marked && move ? (
          <section data-testid="result" className="flex animate-rise flex-col gap-1">
            <div
              role="status"
              className={classes(
                "px-3 py-1 text-center text-canvas",
                marked.right ? "bg-accent-deep" : "bg-danger-deep",
              )}
            >
              <h2 className="text-base leading-tight font-bold uppercase">{t(marked.right ? m.right : m.wrong)}</h2>
              <p className="text-xs">{marked.days === null ? t(m.solved) : t(m.comesBack, { count: marked.days })}</p>
            </div>
            <p role="status" data-testid="why" className="min-h-19 text-xs leading-tight">
              <b className="block">
                {showsBest && `${t(reviewMessages.bestInstead)}: `}
                {describeMove(config, drill.position, move, t)}
              </b>
              {verdict &&
                `${describeVerdict(config, drill.position, verdict, t)} ${describeProspect(verdict.after, t)}`}
            </p>
            <div className="flex gap-1 *:flex-1">
              {!marked.right && (
                <Button disabled={!toggleBest} onClick={toggleBest}>
                  {t(showsBest ? m.showOwn : reviewMessages.showBest)}
                </Button>
              )}
              {onward}
            </div>
          </section>
        ) : (
          <div className="grid grid-cols-2 gap-1">
            <RulesButton config={config} />
            {move || asking ? <ButtonLink href="/coach">{t(coachName)}</ButtonLink> : onward}
          </div>
        )}
      </div>
    </Arena>
  );
}
