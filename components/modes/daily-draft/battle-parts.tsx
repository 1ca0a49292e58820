import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { DRAFT_BATTLES } from "@/lib/game/modes/daily-draft/config.ts";
import { type DraftTry, dailyDraftSlice } from "@/lib/game/modes/daily-draft/state.ts";
import { pointsOfTry, tryUnderWay } from "@/lib/game/modes/daily-draft/status.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { dailyDraftName } from "@/lib/i18n/daily-draft/name.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { FightButton } from "../../battle/fight-button.tsx";
import type { BattleProps, ModeParts, ResultProps } from "../../battle/mode-parts.ts";
import { ResultPanel } from "../../battle/result-panel.tsx";
import { ButtonLink } from "../../ui/button.tsx";

/** Nothing once another try has begun. */
function tryOf({ game, battle }: BattleProps): DraftTry | undefined {
  const { latest } = dailyDraftSlice.read(game.player);
  return latest?.battleId === battle.id ? latest : undefined;
}

function Banner(props: BattleProps): ReactNode {
  const t = useTranslate();
  const attempt = tryOf(props);
  if (!attempt) return null;
  const { battle, frame } = props;
  const earlier = attempt.results.filter(({ battleId }) => battleId !== battle.id);
  // This battle's points are known before the board has shown its end.
  const results = frame.board.filter(Boolean).length === battle.moves.length ? attempt.results : earlier;
  return (
    <div className="grid min-h-11 content-center border-l-4 border-accent bg-accent/5 pl-2 text-xs leading-tight lg:text-sm">
      <b>
        {t(attempt.scored ? m.scoredTry : m.freeTry)} ·{" "}
        {t(m.battleNumber, { number: earlier.length + 1, total: DRAFT_BATTLES })}
      </b>
      {t(m.soFar, { points: pointsOfTry({ results }), bonus: attempt.terms.winPoints })}
    </div>
  );
}

function ForfeitQuestion(): ReactNode {
  return useTranslate()(m.forfeitQuestion);
}

function Result(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { game, battle, result } = props;
  const attempt = tryOf(props);
  const gain = attempt?.results.find(({ battleId }) => battleId === battle.id)?.points;
  const goesOn = attempt && tryUnderWay(dailyDraftSlice.read(game.player), game.now);
  const notes = [
    attempt && (gain === undefined ? t(m.timeRanOut) : t(m.gained, { gain, points: pointsOfTry(attempt) })),
    result.capped && t(m.capped),
  ];
  return (
    <ResultPanel
      {...props}
      note={notes.filter(Boolean).join(" · ")}
      next={
        goesOn ? (
          <FightButton game={game} command={{ type: "dailyDraft.fight", tryId: attempt.id }}>
            {t(m.fight, { number: attempt.results.length + 1 })}
          </FightButton>
        ) : (
          <ButtonLink href="/draft" look="primary">
            {t(attempt ? m.seeScore : dailyDraftName)}
          </ButtonLink>
        )
      }
      others={
        <>
          {goesOn && <ButtonLink href="/draft">{t(dailyDraftName)}</ButtonLink>}
          <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
        </>
      }
    />
  );
}

export default { Banner, ForfeitQuestion, Result } satisfies ModeParts;
