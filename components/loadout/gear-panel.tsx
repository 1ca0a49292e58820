import { type ReactNode, useState } from "react";
import { PUT_ON } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { goesIn, isSlotOn, isWeaponSlot } from "@/lib/game/systems/loadout/catalogue.ts";
import { type KitSlot, SLOTS } from "@/lib/game/systems/loadout/config.ts";
import { medkitsOf } from "@/lib/game/systems/loadout/deployment.ts";
import { kitFrom } from "@/lib/game/systems/loadout/fighting.ts";
import { holdings } from "@/lib/game/systems/loadout/storage.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { kitSlotNames, listNames } from "@/lib/i18n/loadout/names.ts";
import { statName } from "./describe.ts";
import { type Desk, DeskSection, Hint, TWO_COLUMNS, WithDesk } from "./desk.tsx";
import { DeskButton, DeskRow, ItemRow } from "./item-row.tsx";
import { SkillList } from "./skill-list.tsx";

function Totals({ player, config, loadout }: Desk): ReactNode {
  const t = useTranslate();
  const figures = [
    ...Object.entries(kitFrom(config, loadout).stats).map(([statId, value]) => ({ name: statName(statId, t), value })),
    { name: t(listNames.medkit), value: medkitsOf(player, config).count },
  ];
  return (
    <dl data-testid="totals" className="grid grid-cols-4 gap-1">
      {figures.map(({ name, value }) => (
        <div key={name} className="border bg-soft px-1 py-1.5 text-center">
          <dt className="text-xs text-body">{name}</dt>
          <dd className="text-lg font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What could go in the slot instead. */
function Spares({ desk, slot, onDone }: { desk: Desk; slot: KitSlot; onDone(): void }): ReactNode {
  const t = useTranslate();
  const { config, loadout, act } = desk;
  const spares = holdings(loadout).filter(({ item }) => goesIn(config, item.id, slot));
  const change = async (command: Parameters<Desk["act"]>[0]): Promise<void> => {
    if (await act(command, PUT_ON)) onDone();
  };
  return (
    <div className="flex flex-col gap-2 border-l-2 border-accent bg-soft p-2">
      {spares.length === 0 && <Hint>{t(m.noSpares)}</Hint>}
      <ul className="empty:hidden">
        {spares.map(({ key, item, count }) => (
          <ItemRow key={key} config={config} item={item} count={count}>
            <DeskButton
              desk={desk}
              look="primary"
              label={t(m.equip)}
              on={item.id}
              onClick={() => change({ type: "loadout.equip", key, slot })}
            />
          </ItemRow>
        ))}
      </ul>
      <div className="grid auto-cols-fr grid-flow-col gap-2 empty:hidden">
        {isWeaponSlot(slot) && loadout.worn.secondaryWeapon && (
          <DeskButton desk={desk} label={t(m.swapWeapons)} onClick={() => change({ type: "loadout.swapWeapons" })} />
        )}
        {slot !== "mainWeapon" && loadout.worn[slot] && (
          <DeskButton desk={desk} label={t(m.unequip)} onClick={() => change({ type: "loadout.unequip", slot })} />
        )}
      </div>
    </div>
  );
}

function Slots(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout } = desk;
  const [opened, setOpened] = useState<KitSlot>();
  function slotView(slot: KitSlot): ReactNode {
    const [item, name, isOpen] = [loadout.worn[slot], t(kitSlotNames[slot]), slot === opened];
    const toggle = (
      <DeskButton
        desk={desk}
        label={t(m.change)}
        aria-label={`${t(m.change)}: ${name}`}
        aria-expanded={isOpen}
        look={isOpen ? "primary" : "plain"}
        onClick={() => setOpened(isOpen ? undefined : slot)}
      />
    );
    return (
      <div key={slot}>
        <h3 className="-mb-1.5 text-xs text-mute uppercase">{name}</h3>
        <ul>
          {item ? (
            <ItemRow config={config} item={item}>
              {toggle}
            </ItemRow>
          ) : (
            <DeskRow icon={<span className="h-8 w-12 border border-dashed border-ash" />} text={t(m.emptySlot)}>
              {toggle}
            </DeskRow>
          )}
        </ul>
        {isOpen && <Spares desk={desk} slot={slot} onDone={() => setOpened(undefined)} />}
      </div>
    );
  }
  return (
    <DeskSection title={t(m.equipped)}>
      {SLOTS.filter((slot) => isSlotOn(config, slot)).map(slotView)}
      <Hint>{t(m.atRisk)}</Hint>
    </DeskSection>
  );
}

function Gear(desk: Desk): ReactNode {
  return (
    <>
      <Totals {...desk} />
      <div className={TWO_COLUMNS}>
        <Slots {...desk} />
        {desk.config.features.equipmentSkills && <SkillList {...desk} />}
      </div>
    </>
  );
}

export function GearPanel({ game }: { game: Game }): ReactNode {
  return <WithDesk game={game} isOn={game.config.features.equipment} panel={Gear} />;
}
