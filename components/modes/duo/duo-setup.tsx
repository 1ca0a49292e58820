import { type ReactNode, useState } from "react";
import { seriesDice } from "@/lib/client/duo-series.ts";
import { useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { beginSeries, type DuoSeries } from "@/lib/game/systems/duo/series.ts";
import { CLASSIC_FORMAT, listedFormats } from "@/lib/game/systems/formats/offer.ts";
import { duoMessages as m } from "@/lib/i18n/duo/messages.ts";
import { duoName } from "@/lib/i18n/duo/name.ts";
import { formatPickerMessages } from "@/lib/i18n/formats/picker.ts";
import { deckPathFor } from "../../battle/deck-path.ts";
import { FormatBrief } from "../../battle/format-brief.tsx";
import { useChosenFormat } from "../../lobby/chosen-format.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { ErrorNotice, Loading } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { Select } from "../../ui/select.tsx";
import { DeckChoice, type DeckOption, deckOptions } from "./deck-choice.tsx";

const SOURCES = ["dealt", "decks"] as const;

function handsOf([blue, red]: DeckOption[]): [Fighter[], Fighter[]] | undefined {
  return blue && red && !isRefusal(blue.hand) && !isRefusal(red.hand) ? [blue.hand, red.hand] : undefined;
}

export function DuoSetup({ config, onBegin }: { config: Config; onBegin(series: DuoSeries): void }): ReactNode {
  const t = useTranslate();
  const { game, error } = useGame();
  const [formatId, setFormatId] = useState(useChosenFormat.read);
  const [source, setSource] = useState<(typeof SOURCES)[number]>("dealt");
  const [numbers, setNumbers] = useState([0, 0]);
  const formats = listedFormats(config);
  const format = formats.find(({ id }) => id === formatId) ?? CLASSIC_FORMAT;
  const usesDecks = source === "decks";
  const options = usesDecks && game ? deckOptions(game.player, config, format) : [];
  const chosen = numbers.flatMap((wanted) => options.find(({ number }) => number === wanted) ?? options[0] ?? []);
  const decks = handsOf(chosen);

  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-2 md:gap-4">
      <PageTitle>{t(duoName)}</PageTitle>
      <p className="text-[13px] text-body">{t(m.intro)}</p>
      <Select
        label={t(formatPickerMessages.format)}
        options={formats.map(({ id, name }) => ({ value: id, name: t(name) }))}
        value={format.id}
        onChange={setFormatId}
      />
      {!usesDecks && <FormatBrief format={format} />}
      <Choice
        label={t(m.hands)}
        options={SOURCES}
        value={source}
        onChange={(each) => setSource(each)}
        name={(each) => t(m[each])}
      />
      {!usesDecks && <p className="text-[13px] text-body">{t(m.sameFive)}</p>}
      {usesDecks && !game && (error ? <ErrorNotice error={error} /> : <Loading />)}
      {chosen.length > 0 &&
        ([0, 1] as const).map((side) => (
          <DeckChoice
            key={side}
            config={config}
            side={side}
            options={options}
            chosen={at(chosen, side)}
            onChoose={(number) => setNumbers(numbers.with(side, number))}
          />
        ))}
      <Button
        look="primary"
        disabled={usesDecks && !decks}
        onClick={() => onBegin(beginSeries(config, format, seriesDice(), decks))}
      >
        {t(m.start)}
      </Button>
      {usesDecks && <ButtonLink href={deckPathFor(format.id)}>{t(m.moreDecks)}</ButtonLink>}
    </div>
  );
}
