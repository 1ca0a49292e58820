import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { PUT_ON } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Command } from "@/lib/game/play/commands.ts";
import type { Gear } from "@/lib/game/systems/gear/config.ts";
import { type GearPlace, placesOf, SLOT_OF_SIDE, spareGear, wornAt } from "@/lib/game/systems/gear/inventory.ts";
import { GEAR_PACK_ID } from "@/lib/game/systems/gear/table.ts";
import { gearMessages as m, slotNames } from "@/lib/i18n/gear/messages.ts";
import { sideNames } from "@/lib/i18n/growth/hero.ts";
import { cardName } from "../cards/describe.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { gearName } from "./describe.ts";
import { BonusTag, GearIcon } from "./gear-icon.tsx";

interface Option {
  item: Gear;
  /** Where it is worn now, unless it is spare. */
  from?: GearPlace;
}

/** The best first. Worn copies are offered only when there is no spare one. */
function optionsFor({ player: { gear }, config }: Game, place: GearPlace): Option[] {
  return config.gear
    .filter(({ id, slot }) => slot === SLOT_OF_SIDE[place.side] && id !== wornAt(gear, place))
    .sort((a, b) => b.bonus - a.bonus)
    .flatMap((item): Option[] =>
      spareGear(gear, item.id) > 0 ? [{ item }] : placesOf(gear, item.id).map((from) => ({ item, from })),
    );
}

export function GearPicker({ game, place, onClose }: { game: Game; place: GearPlace; onClose(): void }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const { player, config } = game;
  const worn = wornAt(player.gear, place);
  const options = optionsFor(game, place);

  async function change(command: Command): Promise<void> {
    if (!(await send(command))) return;
    playCue(PUT_ON);
    onClose();
  }

  return (
    <Dialog title={`${t(slotNames[place.side])} · ${t(sideNames[place.side])}`} onClose={onClose}>
      <ErrorNotice error={error} />
      {options.length === 0 && <p className="text-[13px] text-body">{t(m.noneFits)}</p>}
      <div className="flex flex-col gap-1 empty:hidden">
        {options.map(({ item, from }) => (
          <Button
            key={`${item.id}:${from?.cardId}:${from?.side}`}
            disabled={busy}
            onClick={() => change({ type: "gear.equip", ...place, gearId: item.id, from })}
            className="justify-start! p-1! text-left!"
          >
            <GearIcon slot={item.slot} bonus={item.bonus} />
            <span>
              <b>{t(item.name)}</b> <BonusTag bonus={item.bonus} />
              <span className="block pt-0.5 text-xs text-mute">
                {from
                  ? t(m.takeFrom, { name: cardName(config, from.cardId, t), slot: t(slotNames[from.side]) })
                  : t(m.spare, { count: spareGear(player.gear, item.id) })}
              </span>
            </span>
          </Button>
        ))}
      </div>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {worn && (
          <Button disabled={busy} onClick={() => change({ type: "gear.unequip", ...place })}>
            {t(m.unequip)}: {gearName(config, worn, t)}
          </Button>
        )}
        {config.gearPack.onSale && <ButtonLink href={`/shop#${GEAR_PACK_ID}`}>{t(m.pack)}</ButtonLink>}
      </div>
    </Dialog>
  );
}
