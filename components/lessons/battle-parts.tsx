import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { unretired } from "@/lib/game/kernel/checks.ts";
import { currentStep } from "@/lib/game/systems/journey/status.ts";
import type { Lesson } from "@/lib/game/systems/lessons/config.ts";
import { lessonsLeft } from "@/lib/game/systems/lessons/progress.ts";
import { lessonsSlice } from "@/lib/game/systems/lessons/state.ts";
import { matchupMessages } from "@/lib/i18n/battle/matchup.ts";
import { lessonsMessages as m } from "@/lib/i18n/lessons/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { FightButton } from "../battle/fight-button.tsx";
import type { BattleProps, ModeParts, ResultProps } from "../battle/mode-parts.ts";
import { BattlePar, OutcomeHeading } from "../battle/result-panel.tsx";
import { NextStep } from "../journey/next-step.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { guideLesson } from "./guide.ts";

/** Nothing if staff have retired it since it began. */
function lessonOf({ game: { player, config } }: BattleProps): Lesson | undefined {
  return unretired(config.lessons).find(({ id }) => id === lessonsSlice.read(player).bout?.lessonId);
}

function Banner(props: BattleProps): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const { player, config } = props.game;
  const [lesson, all] = [lessonOf(props), unretired(config.lessons)];
  if (!lesson) return null;
  return (
    <div className="flex min-h-11 flex-wrap items-center gap-1 border-l-4 border-accent bg-accent/5 pl-1.5">
      <p className="min-w-0 flex-1 text-xs leading-tight lg:text-sm">
        <b className="block">
          {t(m.numbered, { number: all.indexOf(lesson) + 1, count: all.length, name: t(lesson.name) })}
        </b>
        {t(lesson.teaches)}
      </p>
      {lessonsLeft(player, config).length > 0 && (
        <Button
          disabled={busy}
          onClick={() => send({ type: "lessons.skip" })}
          className="w-15 px-0.5! text-xs! lg:w-32"
        >
          {t(m.skip)}
        </Button>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}

function Result(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { game, result } = props;
  const [lesson, left] = [lessonOf(props), lessonsLeft(game.player, game.config)];
  const failed = lesson && result.outcome !== "win" && left.includes(lesson) ? lesson : undefined;

  function onward(): ReactNode {
    if (!failed && currentStep(game.player, game.config)) return <NextStep {...game} onward />;
    return (
      left.length > 0 && (
        <FightButton game={game} command={{ type: "lessons.start", lessonId: failed?.id }}>
          {t(failed ? matchupMessages.tryAgain : m.next)}
        </FightButton>
      )
    );
  }

  return (
    <section data-testid="result" className="mx-auto flex w-full max-w-xl animate-rise flex-col gap-1">
      <OutcomeHeading outcome={result.outcome} mode="lessons">
        {failed && t(m.notWon)}
      </OutcomeHeading>
      <BattlePar {...props} />
      {onward()}
      <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
    </section>
  );
}

export default { Banner, guide: guideLesson, Result } satisfies ModeParts;
