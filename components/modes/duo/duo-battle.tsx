import { type ReactNode, useState } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import type { KeptSeries } from "@/lib/client/duo-series.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { isOver } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import {
  type DuoSeries,
  latestOutcome,
  placeInSeries,
  seriesRecord,
  undoInSeries,
} from "@/lib/game/systems/duo/series.ts";
import { duoPrompts, duoMessages as m } from "@/lib/i18n/duo/messages.ts";
import { duoName } from "@/lib/i18n/duo/name.ts";
import { colourNames } from "@/lib/i18n/review/verdicts.ts";
import { Arena } from "../../battle/arena.tsx";
import { framesOf } from "../../battle/frames.ts";
import { useSpeed } from "../../battle/preferences.ts";
import { RulesButton } from "../../battle/rules-sheet.tsx";
import { useFrames } from "../../battle/use-playback.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { DuoBanner } from "./duo-banner.tsx";
import { DuoResult } from "./duo-result.tsx";

export function DuoBattle({
  config,
  series,
  keep,
  isUnsaved,
}: KeptSeries & { config: Config; series: DuoSeries }): ReactNode {
  const t = useTranslate();
  const { replay, round, before } = series;
  const { frame, settled } = useFrames(framesOf(replay, 0), Number(useSpeed()[0]));
  const decided = latestOutcome(series);
  const outcome = settled ? decided : undefined;
  const [wasOver] = useState(Boolean(decided));
  const [asking, setAsking] = useState(false);
  useInputGuard(outcome);
  // Whichever side has won is holding the phone.
  useCue(outcome && !wasOver ? JINGLES[outcome === "draw" ? "draw" : "win"] : undefined);
  // The last card's flips give nobody a turn.
  const turn = isOver(frame) && frame.last ? frame.last.mover : frame.turn;
  const pickCard = at(duoPrompts, turn);
  const finish = <Button onClick={() => setAsking(true)}>{t(m.finish)}</Button>;

  return (
    <>
      <h1 className="sr-only">{t(duoName)}</h1>
      <Arena
        config={config}
        frame={frame}
        rival={{ name: t(at(colourNames, 1)) }}
        shared={{ ownName: t(at(colourNames, 0)), turn }}
        onMove={settled && !decided ? (move) => keep(placeInSeries(series, move)) : undefined}
        waiting={decided ? m.counting : pickCard}
        guide={() => ({ pickCard })}
        over={Boolean(outcome)}
        banner={
          <DuoBanner round={round} record={outcome ? seriesRecord(series) : before} turn={outcome ? undefined : turn} />
        }
      >
        {isUnsaved && <Notice tone="warning">{t(m.unsaved)}</Notice>}
        {outcome ? (
          <DuoResult config={config} series={series} outcome={outcome} keep={keep}>
            {finish}
          </DuoResult>
        ) : (
          <div className="mx-auto grid w-full max-w-xl grid-cols-3 gap-1 *:px-1!">
            <RulesButton config={config} sides={colourNames} />
            <Button disabled={replay.moves.length === 0 || Boolean(decided)} onClick={() => keep(undoInSeries(series))}>
              {t(m.takeBack)}
            </Button>
            {finish}
          </div>
        )}
        {asking && (
          <Confirm title={t(m.finish)} onClose={() => setAsking(false)} onConfirm={() => keep(undefined)}>
            {t(m.finishQuestion)}
          </Confirm>
        )}
      </Arena>
    </>
  );
}
