import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { ELEMENTS, type Element } from "@/lib/game/engine/card.ts";
import type { AlbumEntry } from "@/lib/game/systems/album/album.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { holdingNames, collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import { FactionEmblem } from "../cards/faction-emblem.tsx";
import { FACTION_COLORS, tint } from "../cards/looks.ts";

interface FactionProgressProps {
  album: AlbumEntry[];
  chosen: Element | undefined;
  onChoose(faction: Element | undefined): void;
}

/** Each tile fills as its faction does, and filters the album. */
export function FactionProgress({ album, chosen, onChoose }: FactionProgressProps): ReactNode {
  const t = useTranslate();
  return (
    <fieldset aria-label={t(m.factions)} className="grid min-w-0 grid-cols-4 gap-1 sm:grid-cols-6 lg:grid-cols-12">
      {[undefined, ...ELEMENTS].map((faction) => {
        const entries = album.filter(({ card }) => !faction || card.element === faction);
        const owned = entries.filter(({ copies }) => copies > 0).length;
        const color = faction ? FACTION_COLORS[faction] : "var(--color-ink)";
        return (
          <button
            key={faction ?? "all"}
            type="button"
            aria-pressed={faction === chosen}
            onClick={() => onChoose(faction === chosen ? undefined : faction)}
            className="flex min-h-11 min-w-0 flex-col items-center justify-end rounded-sm border pt-1 text-xs leading-tight aria-pressed:border-ink aria-pressed:ring-1"
            style={{ background: tint(color, 8) }}
          >
            {faction && <FactionEmblem faction={faction} className="size-5" />}
            <span>{t(faction ? factionNames[faction] : holdingNames.all)}</span>
            <b>
              {owned}/{entries.length}
            </b>
            <span
              className="mt-0.5 h-1 self-start"
              style={{ background: color, width: `${(100 * owned) / Math.max(entries.length, 1)}%` }}
            />
          </button>
        );
      })}
    </fieldset>
  );
}
