import { type ReactNode, use } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { BattleMode, Outcome } from "@/lib/game/systems/battle/state.ts";
import { turningPoint } from "@/lib/game/systems/review/judgement.ts";
import { isPlayedOut } from "@/lib/game/systems/review/replay.ts";
import { battleMessages, outcomeName } from "@/lib/i18n/battle/messages.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { onlookerOutcomes } from "@/lib/i18n/review/verdicts.ts";
import { describeTieBreak } from "../battle/tie-break.ts";
import { OUTCOME_BORDERS } from "../history/looks.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { describeProspect, describeTurningPoint } from "./describe.ts";
import type { Analysis } from "./use-analysis.ts";
import { VoiceContext } from "./voice.ts";

const LOSERS = { win: 1, draw: undefined, loss: 0, forfeit: 0 };

interface SummaryProps {
  analysis: Analysis;
  outcome: Outcome;
  /** Known only to the one who played. */
  mode: BattleMode | undefined;
  onSee(move: number): void;
}

/** How the battle ended, and the move that settled it. */
export function Summary({
  analysis: { replay, positions, values, scores, judgements },
  outcome,
  mode,
  onSee,
}: SummaryProps): ReactNode {
  const t = useTranslate();
  const voice = use(VoiceContext);
  const final = scores.at(-1);
  const point = final === undefined ? undefined : turningPoint(judgements, final);
  const move = point && "move" in point ? point.move : undefined;
  const tieBreak = describeTieBreak(at(positions, replay.moves.length), t, mode ? undefined : voice.sides);
  const done = values.filter((value) => value !== undefined).length;

  function story(): string {
    if (!point || final === undefined)
      return t(done < values.length ? m.analysing : m.tooDeep, { done, total: values.length });
    if (isPlayedOut(replay)) return describeTurningPoint(point, t, voice);
    // A move is to blame for an unfinished battle only if the side that gave up was lost by then.
    const wasLost = point.kind === "losingMove" && point.side === LOSERS[outcome];
    return `${t(m.endedEarly)} ${wasLost ? describeTurningPoint(point, t, voice) : describeProspect(final, t, voice)}`;
  }

  return (
    <div className={classes("flex min-h-14 items-center gap-2 border-l-4 bg-soft px-2 py-1", OUTCOME_BORDERS[outcome])}>
      <div className="min-w-0 flex-1">
        <h1 className="font-bold uppercase lg:text-xl">
          {t(battleMessages.review)}: {t(mode ? outcomeName(outcome, mode) : onlookerOutcomes[outcome])}
        </h1>
        <p data-testid="turning-point" className="text-xs leading-tight lg:text-sm">
          {tieBreak && `${tieBreak} `}
          {story()}
        </p>
      </div>
      {move !== undefined && (
        <Button className="shrink-0 short:w-16 short:px-1" onClick={() => onSee(move)}>
          {t(m.seeMove, { number: move })}
        </Button>
      )}
    </div>
  );
}
