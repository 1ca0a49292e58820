import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { SIDES, type Side } from "@/lib/game/engine/card.ts";
import { SLOT_OF_SIDE, wornAt } from "@/lib/game/systems/gear/inventory.ts";
import { gearMessages as m, slotNames } from "@/lib/i18n/gear/messages.ts";
import { heroMessages, sideNames } from "@/lib/i18n/growth/hero.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { BonusTag, GearIcon } from "./gear-icon.tsx";
import { GearPicker } from "./gear-picker.tsx";

export function GearSlots({ game, cardId }: { game: Game; cardId: number }): ReactNode {
  const t = useTranslate();
  const [open, setOpen] = useState<Side>();
  return (
    <Panel title={t(heroMessages.gear)}>
      <div className="grid grid-cols-2 gap-1.5">
        {SIDES.map((side) => {
          const item = game.config.gear.find(({ id }) => id === wornAt(game.player.gear, { cardId, side }));
          return (
            <Button key={side} onClick={() => setOpen(side)} className="justify-start! p-1! text-left! text-xs!">
              <GearIcon slot={SLOT_OF_SIDE[side]} bonus={item?.bonus} />
              <span className="flex flex-col gap-0.5">
                <b>{t(item?.name ?? slotNames[side])}</b>
                <span className="text-mute">
                  {t(sideNames[side])} {item ? <BonusTag bonus={item.bonus} /> : `· ${t(m.empty)}`}
                </span>
              </span>
            </Button>
          );
        })}
      </div>
      {open !== undefined && (
        <GearPicker game={game} place={{ cardId, side: open }} onClose={() => setOpen(undefined)} />
      )}
    </Panel>
  );
}
