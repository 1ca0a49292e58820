import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { outcomeFor, positionAfter, scoreOf } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { PUZZLE_PARAMETER, PUZZLES_PAGE, writePuzzleCode } from "@/lib/game/modes/puzzle/themed/code.ts";
import type { ThemedStudy } from "@/lib/game/modes/puzzle/themed/study.ts";
import { puzzleMessages } from "@/lib/i18n/puzzle/messages.ts";
import { themedMessages as m, themeNames } from "@/lib/i18n/puzzle/themed.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { describeMove } from "../../../review/describe.ts";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import { ShareLink } from "../../../ui/share-link.tsx";
import { PUZZLE_OUTCOMES } from "../puzzle-result.tsx";
import type { Showing } from "../use-line.ts";
import { describeRefutation } from "./describe-refutation.ts";
import type { ThemedAttempt } from "./use-themed-attempt.ts";

interface ThemedResultProps {
  config: Config;
  study: ThemedStudy;
  attempt: ThemedAttempt;
  showing: Showing;
  onNext(): void;
}

export function ThemedResult({ config, study, attempt, showing, onNext }: ThemedResultProps): ReactNode {
  const t = useTranslate();
  const { theme, setup } = study.puzzle;
  const { right, isRevealed, show, answer } = attempt;
  const position = positionAfter(setup);
  const end = positionAfter({ ...setup, moves: [...setup.moves, ...showing.line] });
  const { words, look } = PUZZLE_OUTCOMES[outcomeFor(end, 0)];
  const refutation = study.refutations[study.lines.indexOf(showing.line)];
  const next = (
    <Button look={right ? "primary" : "plain"} onClick={onNext}>
      {t(m.nextPuzzle)}
    </Button>
  );
  return (
    <section data-testid="result" className="flex animate-rise flex-col gap-1">
      <div role="status" className={classes("px-3 py-2 text-center text-canvas short:py-1", look)}>
        <h2 className="text-xl font-bold uppercase short:text-base">
          {t(right && isRevealed ? m.solution : words)} {scoreOf(end, 0)}–{scoreOf(end, 1)}
        </h2>
        <p className="text-xs">
          {right && <b className="block">{describeMove(config, position, at(showing.line, 0), t)}</b>}
          {refutation
            ? describeRefutation(config, position, refutation, t)
            : t(theme === "corner" ? m.thanksToCorner : m.thanksTo, { theme: t(themeNames[theme]) })}
        </p>
      </div>
      {right ? (
        next
      ) : (
        <Button look="primary" onClick={() => show(undefined)}>
          {t(frameMessages.retry)}
        </Button>
      )}
      <div className="grid grid-cols-3 gap-1 *:px-1!">
        <Button onClick={() => show({ ...showing, phase: "stepping", plies: 1 })}>
          {t(puzzleMessages.stepThrough)}
        </Button>
        {right ? (
          <ShareLink
            path={`${PUZZLES_PAGE}?${PUZZLE_PARAMETER}=${writePuzzleCode(study.puzzle)}`}
            text={t(m.shareText)}
            heading={t(m.share)}
            note={t(m.shareNote)}
            linkName={t(m.linkName)}
          >
            {t(m.share)}
          </ShareLink>
        ) : (
          <Button onClick={() => answer()}>{t(m.showSolution)}</Button>
        )}
        {right ? <ButtonLink href="/coach">{t(m.themes)}</ButtonLink> : next}
      </div>
    </section>
  );
}
