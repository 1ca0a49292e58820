import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardFace } from "./card-face.tsx";
import { cardName } from "./describe.ts";

interface CardTileProps {
  config: Catalogue;
  fighter: Fighter;
  /** Given where costs count. */
  cost?: number | undefined;
  /** A further line under the name. */
  children?: ReactNode;
}

export function CardTile({ config, fighter, cost, children }: CardTileProps): ReactNode {
  const t = useTranslate();
  return (
    <span className="flex min-w-0 flex-col gap-0.5 text-center text-[11px] leading-tight md:text-xs">
      <CardFace config={config} fighter={fighter} cost={cost} />
      <span className="pt-0.5 font-medium max-md:tracking-tighter">{cardName(config, fighter.cardId, t)}</span>
      {children}
    </span>
  );
}
