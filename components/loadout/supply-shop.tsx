import { type ReactNode, useState } from "react";
import { PUT_ON } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { allWares, isOffered, type Ware } from "@/lib/game/systems/loadout/catalogue.ts";
import { countOf } from "@/lib/game/systems/loadout/storage.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { listNames } from "@/lib/i18n/loadout/names.ts";
import { Choice } from "../ui/choice.tsx";
import { type Desk, Hint, LIST_IN_COLUMNS, WithDesk } from "./desk.tsx";
import { CostLine, canPay, DeskButton, ItemRow } from "./item-row.tsx";
import { Selling } from "./selling.tsx";

function Buying(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout, act } = desk;
  const stock = allWares(config).flatMap((ware) =>
    ware.price !== null && isOffered(config, ware) ? [{ ...ware, price: ware.price }] : [],
  );
  const shelves = [...new Set(stock.map(({ list }) => list))];
  const [chosen, setChosen] = useState<Ware["list"]>();
  const shelf = shelves.find((list) => list === chosen) ?? shelves[0];
  if (!shelf) return <Hint>{t(m.nothingOffered)}</Hint>;
  return (
    <>
      <Choice<Ware["list"]>
        label={t(m.shelves)}
        options={shelves}
        value={shelf}
        onChange={setChosen}
        name={(list) => t(listNames[list])}
        className="grid! grid-cols-3 @lg:flex!"
      />
      <ul className={LIST_IN_COLUMNS}>
        {stock
          .filter(({ list }) => list === shelf)
          .map(({ id, price }) => {
            const cost = { workFee: price, materials: [] };
            const note = (
              <div className="flex flex-wrap gap-x-3">
                <CostLine desk={desk} cost={cost} />
                <span aria-live="polite">{t(m.owned, { count: countOf(loadout, id) })}</span>
              </div>
            );
            return (
              <ItemRow key={id} config={config} item={{ id }} note={note}>
                <DeskButton
                  desk={desk}
                  label={t(m.buy)}
                  on={id}
                  disabled={!canPay(desk, cost)}
                  onClick={() => act({ type: "loadout.buy", itemId: id, price }, PUT_ON)}
                />
              </ItemRow>
            );
          })}
      </ul>
    </>
  );
}

const COUNTERS = ["buy", "sell"] as const;
type Counter = (typeof COUNTERS)[number];

function Shop(desk: Desk): ReactNode {
  const t = useTranslate();
  const [counter, setCounter] = useState<Counter>("buy");
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <Choice<Counter>
          label={t(m.shop)}
          options={COUNTERS}
          value={counter}
          onChange={setCounter}
          name={(option) => t(m[option])}
          className="w-44"
        />
        <b>{t(m.sns, { amount: desk.player.balance })}</b>
      </div>
      {counter === "buy" ? <Buying {...desk} /> : <Selling {...desk} />}
    </>
  );
}

export function SupplyShop({ game }: { game: Game }): ReactNode {
  return <WithDesk game={game} panel={Shop} />;
}
