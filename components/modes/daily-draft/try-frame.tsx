import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import type { Commander } from "@/lib/client/player.ts";
import type { DraftTry } from "@/lib/game/modes/daily-draft/state.ts";
import { pointsOfTry } from "@/lib/game/modes/daily-draft/status.ts";
import { dayOf } from "@/lib/game/systems/wallet/daily.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { specialRuleLines, tieBreakLines } from "@/lib/i18n/formats/wording.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { FormatBrief } from "../../battle/format-brief.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Marker } from "../../ui/panel.tsx";
import { PlayHead, PlayLayout } from "../../ui/play-layout.tsx";
import { ScoringRules } from "./scoring-rules.tsx";

export interface TryProps {
  game: Game;
  commander: Commander;
  attempt: DraftTry;
}

/** Such as "Scored try · Mirror". */
export function describeTry({ day, scored, terms }: DraftTry, game: Game, t: Translate): string {
  const kind = day === dayOf(game) - 1 ? m.yesterdaysTry : scored ? m.scoredTry : m.freeTry;
  return `${t(kind)} · ${t(terms.format.name)}`;
}

function TodaysRules({ game, attempt: { terms } }: TryProps): ReactNode {
  const t = useTranslate();
  const { format, reserve, winPoints } = terms;
  const lines = [...format.special.map((rule) => specialRuleLines[rule]), tieBreakLines[format.tieBreak]];
  return (
    <>
      <FormatBrief format={format} />
      <p className="text-[13px]">{joinSentences(lines.map((line) => t(line)))}</p>
      {format.costCap !== null && <p className="text-[13px]">{t(m.reserve, { reserve })}</p>}
      <ScoringRules game={game} winPoints={winPoints} />
    </>
  );
}

/** What every step of a try has around it. `action` is its main button. */
export function TryFrame(props: TryProps & { title: string; action: ReactNode; children: ReactNode }): ReactNode {
  const { game, commander, attempt, title, action, children } = props;
  const t = useTranslate();
  const [dialog, setDialog] = useState<"rules" | "end">();
  const close = (): void => setDialog(undefined);

  function end(): void {
    close();
    commander.send({ type: "dailyDraft.end", tryId: attempt.id });
  }

  return (
    <PlayLayout className="mx-auto w-full justify-between max-lg:h-[min(var(--room),44rem)] lg:max-w-2xl lg:gap-3">
      <PlayHead>
        <div className="min-w-0 flex-1 leading-tight">
          <h1 className="text-lg font-bold uppercase lg:text-2xl">{title}</h1>
          <p className="text-xs text-body">{describeTry(attempt, game, t)}</p>
        </div>
        <Button aria-label={t(m.rules)} onClick={() => setDialog("rules")} className="px-0!">
          <Marker>?</Marker>
        </Button>
      </PlayHead>
      {children}
      <ErrorNotice error={commander.error} />
      <div className="grid shrink-0 grid-cols-[auto_1fr] items-start gap-1">
        <Button disabled={commander.busy} onClick={() => setDialog("end")}>
          {t(m.end)}
        </Button>
        {action}
      </div>
      {dialog === "rules" && (
        <Dialog title={t(m.rules)} onClose={close}>
          <TodaysRules {...props} />
        </Dialog>
      )}
      {dialog === "end" && (
        <Confirm title={t(m.end)} onClose={close} onConfirm={end}>
          {t(attempt.scored ? m.endScored : m.endFree, { points: pointsOfTry(attempt) })}
        </Confirm>
      )}
    </PlayLayout>
  );
}
