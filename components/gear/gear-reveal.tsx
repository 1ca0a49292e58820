import type { ReactNode } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { FANFARES } from "@/lib/client/audio/scores/shop.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config, EventOf } from "@/lib/game/kernel/definition.ts";
import { gearMessages as m } from "@/lib/i18n/gear/messages.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { gearName } from "./describe.ts";
import { BonusTag, GearIcon, rarityOfBonus } from "./gear-icon.tsx";

const STAGGER_MS = 110;

interface GearRevealProps {
  config: Config;
  drawn: EventOf<"gear.drawn">[];
  onClose(): void;
}

export function GearReveal({ config, drawn, onClose }: GearRevealProps): ReactNode {
  const t = useTranslate();
  const finds = drawn.map((draw, order) => ({
    ...draw,
    order,
    item: config.gear.find(({ id }) => id === draw.gearId),
  }));
  useCue(FANFARES[rarityOfBonus(Math.max(...finds.map(({ item }) => item?.bonus ?? 1)))]);
  return (
    <Dialog title={t(m.results)} onClose={onClose}>
      <ul className="grid grid-cols-2 gap-1.5 sideways:grid-cols-3">
        {finds.map(({ gearId, isNew, order, item }) => (
          <li
            key={order}
            style={{ animationDelay: `${(order + 1) * STAGGER_MS}ms` }}
            className="flex animate-reveal items-center gap-2 border p-1 text-xs leading-tight only:col-span-full only:justify-center only:py-8"
          >
            {item && <GearIcon slot={item.slot} bonus={item.bonus} />}
            <span>
              <b className="block pb-1">{gearName(config, gearId, t)}</b>
              {item && <BonusTag bonus={item.bonus} />}{" "}
              {isNew && <b className="text-danger-deep">{t(shopMessages.isNew)}</b>}
            </span>
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <ButtonLink href="/hero">{t(m.toHeroes)}</ButtonLink>
        <Button look="primary" onClick={onClose}>
          {t(shopMessages.done)}
        </Button>
      </div>
    </Dialog>
  );
}
