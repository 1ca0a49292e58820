import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { PeriodResults } from "@/lib/client/profile/queries.ts";
import { battlesIn, together } from "@/lib/contract/summarise.ts";
import { resultsMessages as m } from "@/lib/i18n/profile/results.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { BattleButton } from "../lobby/battle-button.tsx";
import { daysName } from "./plot.ts";
import { DeckResults, FormatResults } from "./results-panels.tsx";

interface PeriodViewProps {
  game: Game;
  results: PeriodResults;
  /** The charts. */
  children: ReactNode;
}

function Invitation(game: Game): ReactNode {
  const t = useTranslate();
  return (
    <div className="flex flex-wrap items-center gap-3 border border-l-4 border-l-accent bg-soft p-3">
      <p className="flex-1 basis-64 text-[13px]">{t(m.empty)}</p>
      <div className="flex flex-1 basis-64 flex-col gap-1">
        <BattleButton {...game} />
      </div>
    </div>
  );
}

/** A period's figures, with what they cover. */
export function PeriodView({ game, results, children }: PeriodViewProps): ReactNode {
  const { player, config } = game;
  const [t, locale] = [useTranslate(), useLocale()];
  const { firstDay, lastDay, carried, isCut } = results;
  const total = together(results.formats);
  const battles = battlesIn(total);
  const notes = [
    total.forfeit > 0 && t(m.forfeits, { count: total.forfeit }),
    carried > 0 && t(m.carried, { count: carried }),
    isCut && t(m.cut),
    !player.account && t(m.guest),
  ];
  return (
    <>
      {battles === 0 ? (
        <Invitation {...game} />
      ) : (
        <p data-testid="coverage" className="text-xs text-body">
          <b className="text-ink">{t(m.battles, { count: battles })}</b> · {daysName(firstDay, lastDay, locale)} ·{" "}
          {t(m.withoutExercises)}
        </p>
      )}
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2 md:gap-4">
        {children}
        {battles > 0 && <FormatResults config={config} results={results} />}
        {battles > 0 && <DeckResults config={config} results={results} />}
      </div>
      <p className="text-xs text-mute">{joinSentences(notes)}</p>
    </>
  );
}
