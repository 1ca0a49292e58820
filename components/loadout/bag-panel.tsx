import { type ReactNode, useState } from "react";
import { HAUL_IN } from "@/lib/client/audio/scores/expedition.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { byId, MEDKIT } from "@/lib/game/systems/loadout/catalogue.ts";
import { kitFrom } from "@/lib/game/systems/loadout/fighting.ts";
import type { Spot } from "@/lib/game/systems/loadout/grid.ts";
import { spotFor } from "@/lib/game/systems/loadout/storage.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { Notice } from "../ui/notice.tsx";
import { BagGrid } from "./bag-grid.tsx";
import { type Desk, DeskSection, Hint, TWO_COLUMNS, WithDesk } from "./desk.tsx";
import { DeskButton, ItemRow } from "./item-row.tsx";

function Bag(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout, act } = desk;
  const [selectedKey, setSelectedKey] = useState<number>();
  // A move shows at once, before the host has answered.
  const [moving, setMoving] = useState<{ key: number } & Spot>();
  const [sale, setSale] = useState<{ paid: number; capped: boolean }>();
  const { items, ...size } = kitFrom(config, loadout).bag;
  const selected = loadout.bag.find(({ key }) => key === selectedKey);
  const used = sum(items.map(({ width, height }) => width * height));

  async function move(key: number, to: Spot): Promise<void> {
    const shown = { key, ...to };
    setSelectedKey(key);
    setMoving(shown);
    await act({ type: "loadout.pack", key, to });
    setMoving((latest) => (latest === shown ? undefined : latest));
  }

  async function unpack(sell: boolean): Promise<void> {
    const outcome = await act({ type: "loadout.unpack", sell }, sell ? HAUL_IN : undefined);
    setSale(sell && outcome ? eventsOf(outcome.events, "loadout.unpacked")[0] : undefined);
  }

  return (
    <DeskSection title={t(m.bag)} aside={t(m.squares, { used, total: size.width * size.height })}>
      <BagGrid
        config={config}
        size={size}
        items={items.map((item) => (item.key === moving?.key ? { ...item, ...moving } : item))}
        selectedKey={selectedKey}
        onSelect={(key) => setSelectedKey(key === selectedKey ? undefined : key)}
        onMove={loadout.deployed ? undefined : move}
      />
      {selected && (
        <ul>
          <ItemRow config={config} item={selected.item}>
            <DeskButton
              desk={desk}
              label={t(m.stow)}
              onClick={() => act({ type: "loadout.stow", key: selected.key })}
            />
          </ItemRow>
        </ul>
      )}
      <Hint>{t(items.length > 0 ? m.howToMove : m.bagEmpty)}</Hint>
      {items.length > 0 && (
        <div className="grid auto-cols-fr grid-flow-col gap-2">
          <DeskButton desk={desk} label={t(m.stowAll)} onClick={() => unpack(false)} />
          {items.some(({ itemId }) => byId(config.salvageItems, itemId)) && (
            <DeskButton desk={desk} label={t(m.sellAndStow)} onClick={() => unpack(true)} />
          )}
        </div>
      )}
      {sale && (
        <Notice tone={sale.capped ? "warning" : "success"}>
          {t(sale.capped ? m.soldUpToCap : m.sold, { amount: sale.paid })}
        </Notice>
      )}
    </DeskSection>
  );
}

function Stash(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout, act } = desk;
  const [used, total] = [loadout.stash.length, config.loadout.stashRows];
  return (
    <DeskSection title={t(m.stash)} aside={t(m.stacks, { used, total })}>
      {used > total && <Notice tone="warning">{t(m.overfull)}</Notice>}
      <Hint>{t(used > 0 ? m.stashIsSafe : m.stashEmpty)}</Hint>
      <ul>
        {loadout.stash.map(({ key, item, count }) => {
          const hasRoom = spotFor(config, loadout.bag, item.id) !== undefined;
          return (
            <ItemRow key={key} config={config} item={item} count={count}>
              {item.id !== MEDKIT && (
                <DeskButton
                  desk={desk}
                  label={t(hasRoom ? m.pack : m.noRoom)}
                  on={item.id}
                  disabled={!hasRoom}
                  onClick={() => act({ type: "loadout.pack", key })}
                />
              )}
            </ItemRow>
          );
        })}
      </ul>
    </DeskSection>
  );
}

function BagAndStash(desk: Desk): ReactNode {
  return (
    <div className={TWO_COLUMNS}>
      <Bag {...desk} />
      <Stash {...desk} />
    </div>
  );
}

export function BagPanel({ game }: { game: Game }): ReactNode {
  return <WithDesk game={game} isOn={game.config.features.inventory} panel={BagAndStash} />;
}
