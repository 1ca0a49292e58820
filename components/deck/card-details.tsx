import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { type Catalogue, type Fighter, findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { cardMessages, factionNames } from "@/lib/i18n/cards/messages.ts";
import { RarityTag } from "../cards/card-face.tsx";
import { describeAbility } from "../cards/describe.ts";
import { describeEffect } from "../formats/describe.ts";

export function CardDetails({ config, fighter }: { config: Catalogue; fighter: Fighter }): ReactNode {
  const t = useTranslate();
  const card = findCard(config, fighter.cardId);
  if (!card) return null;
  return (
    <p className="text-body">
      #{String(card.id).padStart(2, "0")} <RarityTag rarity={fighter.rarity} /> {t(factionNames[card.element])}
      {fighter.printed && ` · ${t(cardMessages.cardLevel, { level: card.level })}`}
      {card.ability && ` · ${describeAbility(card.ability, t)}`}
      {fighter.trait?.map((effect) => ` · ${describeEffect(effect, t)}`)}
    </p>
  );
}
