import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import { regionNames } from "@/lib/i18n/cards/factions.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { FactionEmblem } from "./faction-emblem.tsx";

/** Where a card comes from, and its line of lore if it has one. */
export function CardLore({ card: { element, lore } }: { card: Card }): ReactNode {
  const t = useTranslate();
  return (
    <div className="flex items-start gap-3 text-left text-sm">
      <FactionEmblem faction={element} className="size-8" />
      <div className="min-w-0 self-center">
        <p>
          <span className="font-bold">{t(factionNames[element])}</span>
          <span className="text-mute"> · {t(regionNames[element])}</span>
        </p>
        {lore && <p className="wrap-anywhere text-body">{t(lore)}</p>}
      </div>
    </div>
  );
}
