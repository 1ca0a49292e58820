import type { ReactNode } from "react";
import { LEVEL_UP, PUT_ON } from "@/lib/client/audio/scores/growth.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { byId } from "@/lib/game/systems/loadout/catalogue.ts";
import { type KitSlot, PART_SLOTS } from "@/lib/game/systems/loadout/config.ts";
import { times } from "@/lib/game/systems/loadout/costs.ts";
import { modulesIn, socketsOf, suits } from "@/lib/game/systems/loadout/customise.ts";
import { type Item, type KitPiece, levelOf } from "@/lib/game/systems/loadout/state.ts";
import { holdings } from "@/lib/game/systems/loadout/storage.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { listNames } from "@/lib/i18n/loadout/names.ts";
import { type Desk, DeskSection, Hint } from "./desk.tsx";
import { CostLine, canPay, DeskButton, ItemRow } from "./item-row.tsx";

/** The worn item that is being customised. `target` names it in commands. */
export interface Work {
  desk: Desk;
  host: Item;
  target: { slot: KitSlot; itemId: string };
}

function FittedRow({ desk, host, target, piece }: Work & { piece: KitPiece }): ReactNode {
  const t = useTranslate();
  const { config, act } = desk;
  const { maxModuleLevel, moduleUpgradeCost } = config.loadout;
  const canRise = byId(config.itemModules, piece.id) && levelOf(piece) < maxModuleLevel;
  const cost = times(moduleUpgradeCost, levelOf(piece));
  const named = { ...target, pieceId: piece.id };
  return (
    <ItemRow config={config} item={piece} host={host} note={canRise && <CostLine desk={desk} cost={cost} />}>
      {canRise && (
        <DeskButton
          desk={desk}
          label={t(m.upgrade)}
          on={piece.id}
          disabled={!canPay(desk, cost)}
          onClick={() => act({ type: "loadout.upgradeModule", ...named, fee: cost.workFee }, LEVEL_UP)}
        />
      )}
      <DeskButton
        desk={desk}
        label={t(m.takeOut)}
        on={piece.id}
        onClick={() => act({ type: "loadout.unfit", ...named })}
      />
    </ItemRow>
  );
}

interface FittingsProps extends Work {
  list: "weaponParts" | "itemModules";
  fitted: KitPiece[];
  most: number;
}

function Fittings({ list, fitted, most, ...work }: FittingsProps): ReactNode {
  const t = useTranslate();
  const { desk, host, target } = work;
  const { config, loadout, act } = desk;
  const spares = holdings(loadout).filter(
    ({ item: { id } }) => config[list].some((ware) => ware.id === id) && suits(config, id, host) && !byId(fitted, id),
  );
  const isFull = list === "itemModules" && fitted.length >= most;
  return (
    <DeskSection title={t(listNames[list])} aside={`${fitted.length}/${most}`}>
      <ul className="empty:hidden">
        {fitted.map((piece) => (
          <FittedRow key={piece.id} {...work} piece={piece} />
        ))}
      </ul>
      {fitted.length + spares.length === 0 && <Hint>{t(m.noSpares)}</Hint>}
      {spares.length > 0 && (
        <div className="bg-soft px-2 pt-2">
          <Hint>{t(m.spares)}</Hint>
          <ul>
            {spares.map(({ key, item, count }) => (
              <ItemRow key={key} config={config} item={item} host={host} count={count}>
                <DeskButton
                  desk={desk}
                  look="primary"
                  label={t(isFull ? m.noSocket : m.fit)}
                  on={item.id}
                  disabled={isFull}
                  onClick={() => act({ type: "loadout.fit", ...target, key }, PUT_ON)}
                />
              </ItemRow>
            ))}
          </ul>
        </div>
      )}
    </DeskSection>
  );
}

export function Parts(work: Work): ReactNode {
  const fitted = (work.host.fitted ?? []).filter(({ id }) => byId(work.desk.config.weaponParts, id));
  return <Fittings {...work} list="weaponParts" fitted={fitted} most={PART_SLOTS.length} />;
}

export function Modules(work: Work): ReactNode {
  const { desk, host } = work;
  return (
    <Fittings {...work} list="itemModules" fitted={modulesIn(desk.config, host)} most={socketsOf(desk.config, host)} />
  );
}
