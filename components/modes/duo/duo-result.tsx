import type { ReactNode } from "react";
import { seriesDice } from "@/lib/client/duo-series.ts";
import { useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { FROM_DUO, reviewPath } from "@/lib/client/review/address.ts";
import { rival } from "@/lib/game/engine/board.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Outcome } from "@/lib/game/systems/battle/state.ts";
import { type DuoSeries, redealSeries, rematchSeries } from "@/lib/game/systems/duo/series.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { duoMessages as m } from "@/lib/i18n/duo/messages.ts";
import { colourNames, onlookerOutcomes } from "@/lib/i18n/review/verdicts.ts";
import { OutcomeHeading } from "../../battle/result-panel.tsx";
import { ParLine } from "../../review/par-line.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";

interface DuoResultProps {
  config: Config;
  series: DuoSeries;
  outcome: Outcome;
  keep(series: DuoSeries): void;
  /** The last button. */
  children: ReactNode;
}

export function DuoResult({ config, series, outcome, keep, children }: DuoResultProps): ReactNode {
  const t = useTranslate();
  const { game } = useGame();
  const { replay, dealtIn } = series;
  const format = dealtIn && findFormat(config, dealtIn);
  return (
    <section data-testid="result" className="mx-auto flex w-full max-w-xl animate-rise flex-col gap-1">
      <OutcomeHeading outcome={outcome} neutral={{ title: onlookerOutcomes[outcome], sides: colourNames }}>
        {t(m.startsNext, { side: t(at(colourNames, rival(replay.first))) })}
      </OutcomeHeading>
      {game && <ParLine game={game} battle={{ mode: "practice", rival: { kind: "person" }, outcome, replay }} isDuo />}
      <Button look="primary" onClick={() => keep(rematchSeries(series))}>
        {t(battleMessages.rematch)}
      </Button>
      <div className="flex gap-1 *:flex-1 *:px-1!">
        {format && (
          <Button onClick={() => keep(redealSeries(series, config, format, seriesDice()))}>{t(m.newCards)}</Button>
        )}
        <ButtonLink href={`${reviewPath({ replay, outcome })}&${FROM_DUO}`}>{t(battleMessages.review)}</ButtonLink>
        {children}
      </div>
    </section>
  );
}
