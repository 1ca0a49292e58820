import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { power } from "@/lib/game/engine/card.ts";
import type { AlbumEntry } from "@/lib/game/systems/album/album.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { holdingNames, collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { Silhouette } from "./silhouette.tsx";

interface AlbumCardProps {
  config: Catalogue;
  entry: AlbumEntry;
  locked?: boolean;
}

export function AlbumCard({ config, entry: { card, fighter, copies }, locked }: AlbumCardProps): ReactNode {
  const t = useTranslate();
  if (copies > 0) {
    return (
      <CardTile config={config} fighter={fighter}>
        <span className="text-mute">
          P.{power(fighter.stats)} {copies > 1 && `×${copies}`}
        </span>
        {locked && <b className="rounded-sm bg-ink text-canvas">{t(m.locked)}</b>}
      </CardTile>
    );
  }
  return (
    <span className="flex flex-col gap-0.5 text-center text-[11px] leading-tight md:text-xs">
      <Silhouette config={config} card={card} />
      <span className="pt-0.5 text-body max-md:tracking-tighter">{t(card.name)}</span>
      <span className="sr-only">{t(rarityNames[card.rarity])}</span>
      <span className="text-mute">{t(holdingNames.missing)}</span>
    </span>
  );
}
