import { type ReactNode, useState } from "react";
import { HAUL_IN } from "@/lib/client/audio/scores/expedition.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { type Holding, holdings, worthOf } from "@/lib/game/systems/loadout/storage.ts";
import { sellableToday } from "@/lib/game/systems/loadout/trade.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import { type Desk, Hint, LIST_IN_COLUMNS } from "./desk.tsx";
import { DeskButton, ItemRow } from "./item-row.tsx";

function SaleDialog({ desk, held, onClose }: { desk: Desk; held: Holding; onClose(): void }): ReactNode {
  const t = useTranslate();
  const { player, config, act } = desk;
  const { key, item, count } = held;
  const worth = worthOf(config, item);
  const most = worth > 0 ? Math.min(count, Math.floor(sellableToday(player, desk) / worth)) : 0;
  const counts = [...new Set([Math.min(most, 1), most])].filter((each) => each > 0);
  function sell(sold: number): void {
    onClose();
    act({ type: "loadout.sell", key, count: sold, pay: worth * sold }, HAUL_IN);
  }
  function discard(): void {
    onClose();
    act({ type: "loadout.discard", key, count });
  }
  return (
    <Dialog title={t(worth > 0 ? m.sell : m.discard)} onClose={onClose}>
      <ul>
        <ItemRow config={config} item={item} count={count} />
      </ul>
      {item.fitted && <Notice tone="warning">{t(m.fittingsGoToo)}</Notice>}
      {worth > 0 && most < count && <Notice tone="warning">{t(m.capReached)}</Notice>}
      {counts.map((sold) => (
        <DeskButton
          key={sold}
          desk={desk}
          look="primary"
          label={t(m.sellFor, { count: sold, amount: worth * sold })}
          onClick={() => sell(sold)}
        />
      ))}
      {most === 0 && <DeskButton desk={desk} look="danger" label={t(m.discardAll, { count })} onClick={discard} />}
    </Dialog>
  );
}

export function Selling(desk: Desk): ReactNode {
  const t = useTranslate();
  const { player, config, loadout } = desk;
  const [askedKey, setAskedKey] = useState<number>();
  const held = holdings(loadout);
  const asked = held.find(({ key }) => key === askedKey);
  return (
    <>
      <p role="status" className="text-xs text-body">
        {t(m.sellableToday, { left: sellableToday(player, desk), cap: config.loadout.snsPerDay })}
      </p>
      {held.length === 0 && <Hint>{t(m.stashEmpty)}</Hint>}
      <ul className={LIST_IN_COLUMNS}>
        {held.map(({ key, item, count, inBag }) => {
          const worth = worthOf(config, item);
          const note = (
            <p className="font-bold">
              {worth > 0 ? t(m.sellsFor, { amount: worth }) : t(m.worthless)}
              {inBag && ` · ${t(m.bag)}`}
            </p>
          );
          return (
            <ItemRow key={key} config={config} item={item} count={count} note={note}>
              <DeskButton
                desk={desk}
                label={t(worth > 0 ? m.sell : m.discard)}
                on={item.id}
                onClick={() => setAskedKey(key)}
              />
            </ItemRow>
          );
        })}
      </ul>
      {asked && <SaleDialog desk={desk} held={asked} onClose={() => setAskedKey(undefined)} />}
    </>
  );
}
