import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardFace } from "../cards/card-face.tsx";

export function skinName(config: Config, skinId: string, t: Translate): string {
  const skin = config.skins.find(({ id }) => id === skinId);
  return skin ? t(skin.name) : skinId;
}

/** A skin with its name, on a card that every player has. */
export function SkinSample({ config, skinId }: { config: Config; skinId: string }): ReactNode {
  const t = useTranslate();
  const skin = config.skins.find(({ id }) => id === skinId);
  const card = findCard(config, at(config.economy.startingCards, 0));
  if (!skin || !card) return skinId;
  return (
    <span className="block text-center text-[11px] leading-tight">
      <span aria-hidden>
        <CardFace config={config} fighter={{ ...toFighter(card), look: skin.look }} />
      </span>
      <b className="block pt-1">{t(skin.name)}</b>
    </span>
  );
}
