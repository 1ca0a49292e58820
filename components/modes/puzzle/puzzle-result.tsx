import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { outcomeFor, positionAfter, scoreOf } from "@/lib/game/engine/position.ts";
import type { Puzzle } from "@/lib/game/modes/puzzle/make.ts";
import type { DayRecord } from "@/lib/game/modes/puzzle/state.ts";
import { tieBreakNames } from "@/lib/i18n/formats/rule-names.ts";
import { puzzleMessages as m } from "@/lib/i18n/puzzle/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Notice } from "../../ui/notice.tsx";
import { shareLine } from "./share-line.ts";
import type { Attempt } from "./use-attempt.ts";
import type { Showing } from "./use-line.ts";

export const PUZZLE_OUTCOMES = {
  win: { words: m.solved, look: "bg-accent-deep" },
  draw: { words: m.onlyDraws, look: "bg-ink" },
  loss: { words: m.loses, look: "bg-danger-deep" },
};

interface PuzzleResultProps {
  attempt: Attempt;
  showing: Showing;
  setup: Puzzle["setup"];
  record: DayRecord;
}

export function PuzzleResult({ attempt, showing, setup, record }: PuzzleResultProps): ReactNode {
  const t = useTranslate();
  const { right, paid, show } = attempt;
  const end = positionAfter({ ...setup, moves: [...setup.moves, ...showing.line] });
  const { words, look } = PUZZLE_OUTCOMES[outcomeFor(end, 0)];
  const copy = useMutation({ mutationFn: (text: string) => navigator.clipboard.writeText(text) });
  return (
    <section data-testid="result" className="flex animate-rise flex-col gap-1">
      <div role="status" className={classes("px-3 py-2 text-center text-canvas short:py-1", look)}>
        <h2 className="text-xl font-bold uppercase short:text-base">
          {t(words)}
          {paid > 0 && ` +${t(frameMessages.sns, { amount: paid })}`}
        </h2>
        <p className="text-xs">
          {t(m.finalScore, { mine: scoreOf(end, 0), theirs: scoreOf(end, 1) })}
          {scoreOf(end, 0) === scoreOf(end, 1) && end.ruleset && ` (${t(tieBreakNames[end.ruleset.tieBreak])})`}
        </p>
      </div>
      {right ? (
        <Button look="primary" onClick={() => copy.mutate(shareLine(record, location.origin, t))}>
          {t(m.share)}
        </Button>
      ) : (
        <Button look="primary" onClick={() => show(undefined)}>
          {t(frameMessages.retry)}
        </Button>
      )}
      {(copy.isSuccess || copy.isError) && (
        <Notice tone={copy.isSuccess ? "success" : "warning"}>
          {t(copy.isSuccess ? m.copied : m.copyByHand)}
          <p className="wrap-anywhere text-ink select-all">{copy.variables}</p>
        </Notice>
      )}
      <div className="grid grid-cols-2 gap-1">
        <Button onClick={() => show({ ...showing, phase: "stepping", plies: 1 })}>{t(m.stepThrough)}</Button>
        <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
      </div>
    </section>
  );
}
