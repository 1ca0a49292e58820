import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { LoggedDraw } from "@/lib/game/publishing/odds/records.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { RarityTag } from "../cards/card-face.tsx";
import { cardName } from "../cards/describe.ts";

interface DrawnCardProps {
  config: Config;
  draw: Pick<LoggedDraw, "cardId" | "rarity" | "raised">;
}

export function DrawnCard({ config, draw: { cardId, rarity, raised } }: DrawnCardProps): ReactNode {
  const t = useTranslate();
  return (
    <>
      {cardName(config, cardId, t)} <RarityTag rarity={rarity} />
      {raised && <span className="text-xs text-mute"> {t(m.raised)}</span>}
    </>
  );
}
