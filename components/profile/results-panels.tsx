import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Outcomes, Results } from "@/lib/contract/results.ts";
import { battlesIn } from "@/lib/contract/summarise.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { resultsMessages as m } from "@/lib/i18n/profile/results.ts";
import { CardArt } from "../cards/card-art.tsx";
import { cardName } from "../cards/describe.ts";
import { formatLabel } from "../history/format-label.ts";
import { Panel } from "../ui/panel.tsx";
import { percent } from "./plot.ts";

const OPEN_ROWS = 5;

/** Wins are filled, draws are a line and losses are hollow, in the order of the words above them. */
function Score({ outcomes }: { outcomes: Outcomes }): ReactNode {
  const t = useTranslate();
  const { win, draw, loss, forfeit } = outcomes;
  return (
    <div className="flex min-w-0 flex-1 basis-52 flex-col gap-1 text-xs">
      <p className="flex flex-wrap justify-between gap-x-2">
        {t(m.record, { win, draw, loss: loss + forfeit })}{" "}
        <b>{t(m.winRate, { percent: percent(win, battlesIn(outcomes)) })}</b>
      </p>
      <div aria-hidden className="flex h-2.5 items-center gap-px">
        {win > 0 && <span className="h-full bg-accent" style={{ flexGrow: win }} />}
        {draw > 0 && <span className="h-0.5 bg-ink" style={{ flexGrow: draw }} />}
        {loss + forfeit > 0 && <span className="h-full border border-danger" style={{ flexGrow: loss + forfeit }} />}
      </div>
    </div>
  );
}

interface Row {
  key: string;
  subject: ReactNode;
  outcomes: Outcomes;
}

function RowList({ rows }: { rows: Row[] }): ReactNode {
  return (
    <ul className="flex flex-col gap-4">
      {rows.map(({ key, subject, outcomes }) => (
        <li key={key} className="flex flex-wrap items-center gap-x-3 gap-y-1">
          {subject} <Score outcomes={outcomes} />
        </li>
      ))}
    </ul>
  );
}

function Rows({ rows }: { rows: Row[] }): ReactNode {
  const t = useTranslate();
  const rest = rows.slice(OPEN_ROWS);
  return (
    <>
      <RowList rows={rows.slice(0, OPEN_ROWS)} />
      {rest.length > 0 && (
        <details>
          <summary className="py-3.5 text-xs">{t(m.more, { count: rest.length })}</summary>
          <RowList rows={rest} />
        </details>
      )}
    </>
  );
}

interface ResultsProps {
  config: Config;
  results: Results;
}

export function FormatResults({ config, results }: ResultsProps): ReactNode {
  const t = useTranslate();
  const rows = results.formats.map(({ formatId, ...outcomes }) => ({
    key: formatId,
    subject: <b className="w-full text-[13px] sm:w-36">{formatLabel(config, formatId, t)}</b>,
    outcomes,
  }));
  return (
    <Panel title={t(m.byFormat)}>
      <Rows rows={rows} />
    </Panel>
  );
}

export function DeckResults({ config, results: { decks, deckCount, dealt } }: ResultsProps): ReactNode {
  const t = useTranslate();
  const rows = decks.map(({ cardIds, ...outcomes }) => {
    const names = cardIds.map((cardId) => cardName(config, cardId, t)).join(", ");
    const subject = (
      <span role="img" aria-label={names} title={names} className="flex gap-px">
        {[...cardIds.entries()].map(([place, cardId]) => (
          <CardArt key={place} config={config} cardId={cardId} className="w-11 bg-card" />
        ))}
      </span>
    );
    return { key: String(cardIds), subject, outcomes };
  });
  const dealtRow = { key: "dealt", subject: <b className="w-56 text-[13px]">{t(m.dealt)}</b>, outcomes: dealt };
  const isCut = deckCount > decks.length;
  return (
    <Panel
      title={t(m.byDeck)}
      aside={isCut && <span className="text-xs text-mute">{t(m.mostPlayed, { shown: decks.length, deckCount })}</span>}
    >
      {rows.length > 0 && <Rows rows={rows} />}
      {battlesIn(dealt) > 0 && <RowList rows={[dealtRow]} />}
    </Panel>
  );
}
