import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { estimateRating } from "@/lib/game/modes/puzzle/themed/difficulty.ts";
import type { ThemedStudy } from "@/lib/game/modes/puzzle/themed/study.ts";
import type { ThemeChoice } from "@/lib/game/modes/puzzle/themed/themes.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { puzzleMessages } from "@/lib/i18n/puzzle/messages.ts";
import { themedMessages as m, themeNames } from "@/lib/i18n/puzzle/themed.ts";
import { Arena } from "../../../battle/arena.tsx";
import { RulesButton } from "../../../battle/rules-sheet.tsx";
import { PuzzleRating } from "../../../puzzles/rating-badge.tsx";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { ErrorNotice } from "../../../ui/notice.tsx";
import { LineControls } from "../line-controls.tsx";
import { Misses } from "../misses.tsx";
import { ThemedResult } from "./themed-result.tsx";
import { type Stake, useThemedAttempt } from "./use-themed-attempt.ts";

interface ThemedViewProps {
  game: Game;
  study: ThemedStudy;
  source: ThemeChoice | "link";
  stake?: Stake | undefined;
  onNext(): void;
}

export function ThemedView({ game, study, source, stake, onNext }: ThemedViewProps): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const { theme, setup, difficulty } = study.puzzle;
  const commander = useCommand();
  const attempt = useThemedAttempt(study, stake, commander);
  const { frame, showing, right, misses, change } = attempt;
  const [isGivingUp, setGivingUp] = useState(false);
  useInputGuard(showing?.phase === "result");
  const comment = showing?.phase === "judging" ? puzzleMessages.judging : right ? m.winning : puzzleMessages.refutation;
  // A mix keeps its theme to itself, but for a special rule, which the player has to know of.
  const [rule] = setup.ruleset?.special ?? [];
  const task = source === "mix" && !rule ? m.task : theme === "corner" ? m.taskInCorner : m.taskWith;

  const banner = (
    <div className="flex items-center justify-between gap-2 border px-2 py-1 short:py-0.5">
      <div className="min-w-0">
        <h1 className="text-[15px] leading-tight font-bold uppercase">
          {t(source === "link" ? m.shared : themeNames[source])}
          {rule && source !== rule && ` · ${t(specialRuleNames[rule])}`}
        </h1>
        <p className="text-xs text-body">
          {t(m.estimate, { rating: estimateRating(difficulty, config.themedPuzzles.estimate) })}
        </p>
      </div>
      <PuzzleRating game={game} change={change} />
    </div>
  );

  return (
    <Arena
      config={config}
      frame={frame}
      rival={{ note: t(puzzleMessages.rival) }}
      onMove={showing ? undefined : attempt.answer}
      waiting={comment}
      over={showing?.phase === "result"}
      banner={banner}
      markCell={(cell) => !showing && <Misses config={config} setup={setup} misses={misses} cell={cell} />}
      guide={() => (showing ? {} : { tip: { message: task, params: { theme: t(themeNames[theme]) } } })}
    >
      <div className="mx-auto flex w-full max-w-xl flex-col gap-1.5">
        <ErrorNotice error={commander.error} />
        {showing?.phase === "result" ? (
          <ThemedResult config={config} study={study} attempt={attempt} showing={showing} onNext={onNext} />
        ) : showing ? (
          <LineControls showing={showing} right={right} onShow={attempt.show} />
        ) : (
          <>
            <div className="grid grid-cols-3 gap-1 *:px-1!">
              <RulesButton config={config} />
              <Button onClick={() => (stake ? setGivingUp(true) : attempt.answer())}>{t(m.showSolution)}</Button>
              {stake ? (
                <ButtonLink href="/coach">{t(m.themes)}</ButtonLink>
              ) : (
                <Button onClick={onNext}>{t(m.nextPuzzle)}</Button>
              )}
            </div>
            <p className="text-center text-xs text-body">{t(stake ? m.rated : m.unrated)}</p>
          </>
        )}
        {isGivingUp && (
          <Confirm
            title={t(m.showSolution)}
            onClose={() => setGivingUp(false)}
            onConfirm={() => {
              setGivingUp(false);
              attempt.answer();
            }}
          >
            {t(m.countsAsMiss)}
          </Confirm>
        )}
      </div>
    </Arena>
  );
}
