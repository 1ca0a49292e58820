import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { DAY_PARAMETER, readDay, writeDay } from "@/lib/contract/puzzle-link.ts";
import type { Study } from "@/lib/game/modes/puzzle/lines.ts";
import { PAID_KEY, puzzleSlice, recordOf } from "@/lib/game/modes/puzzle/state.ts";
import { dayOf, usedToday } from "@/lib/game/systems/wallet/daily.ts";
import { puzzleMessages as m } from "@/lib/i18n/puzzle/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Arena } from "../../battle/arena.tsx";
import { RulesButton } from "../../battle/rules-sheet.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { LineControls } from "./line-controls.tsx";
import { Misses } from "./misses.tsx";
import { NextPuzzle, PuzzleBanner } from "./puzzle-banner.tsx";
import { PuzzleResult } from "./puzzle-result.tsx";
import { useAttempt } from "./use-attempt.ts";

interface PuzzleTableProps {
  game: Game;
  study: Study;
  onOpenToday(): void;
}

export function PuzzleView({ game, study, onOpenToday }: PuzzleTableProps): ReactNode {
  const t = useTranslate();
  const { config, player } = game;
  const { day, setup } = study.puzzle;
  const commander = useCommand();
  const record = recordOf(puzzleSlice.read(player), day);
  const attempt = useAttempt(study, record.streak > 0, commander);
  const { frame, showing, right, misses } = attempt;
  useInputGuard(showing?.phase === "result");
  const outdated = day !== dayOf(game);
  const linkedDay = readDay(new URLSearchParams(location.search).get(DAY_PARAMETER) ?? "") ?? day;
  const asking = !showing && !outdated;
  const prize = usedToday(player.daily, PAID_KEY, game) > 0 ? 0 : config.puzzle.reward;
  const comment = showing?.phase === "judging" ? m.judging : right ? m.winningLine : m.refutation;

  return (
    <Arena
      config={config}
      frame={frame}
      rival={{ note: t(m.rival) }}
      onMove={asking ? attempt.answer : undefined}
      waiting={showing ? comment : m.dayChanged}
      over={showing?.phase === "result"}
      banner={<PuzzleBanner game={game} day={day} />}
      markCell={(cell) => asking && <Misses config={config} setup={setup} misses={misses} cell={cell} />}
      guide={() => (asking ? { tip: { message: m.task } } : {})}
    >
      <div className="mx-auto flex w-full max-w-xl flex-col gap-1.5">
        <ErrorNotice error={commander.error} />
        {showing?.phase === "result" ? (
          <PuzzleResult attempt={attempt} showing={showing} setup={setup} record={record} />
        ) : showing ? (
          <LineControls showing={showing} right={right} onShow={attempt.show} />
        ) : (
          <div className="grid grid-cols-2 gap-1">
            <RulesButton config={config} />
            <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
          </div>
        )}
        {outdated ? (
          <Button look="primary" onClick={onOpenToday}>
            {t(m.openToday)}
          </Button>
        ) : (
          <p className="flex flex-wrap justify-center gap-x-4 text-xs text-body">
            {asking && linkedDay !== day && <span>{t(m.otherDay, { date: writeDay(linkedDay) })}</span>}
            {asking && prize > 0 && <span className="font-bold text-ink">{t(m.prize, { amount: prize })}</span>}
            {record.tries > 0 && <span>{t(m.tries, { count: record.tries })}</span>}
            <NextPuzzle {...game} />
          </p>
        )}
      </div>
    </Arena>
  );
}
