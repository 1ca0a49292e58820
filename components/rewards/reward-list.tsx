import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Reward } from "@/lib/game/systems/rewards/config.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { CardArt } from "../cards/card-face.tsx";
import { cardName } from "../cards/describe.ts";
import { GearIcon } from "../gear/gear-icon.tsx";

const CHIP = "flex min-h-9 items-center gap-1.5 rounded-sm border px-2 text-[13px]";

export function RewardList({ config, reward: { sns, cardId, gearId } }: { config: Config; reward: Reward }): ReactNode {
  const t = useTranslate();
  const gear = config.gear.find(({ id }) => id === gearId);
  return (
    <ul className="flex flex-wrap gap-1">
      {sns > 0 && (
        <li className={`${CHIP} border-warning bg-warning/10 font-bold`}>{t(frameMessages.sns, { amount: sns })}</li>
      )}
      {cardId !== null && (
        <li className={CHIP}>
          <CardArt config={config} cardId={cardId} className="w-8" />
          {cardName(config, cardId, t)}
        </li>
      )}
      {gear && (
        <li className={CHIP}>
          <span className="*:size-7">
            <GearIcon slot={gear.slot} bonus={gear.bonus} />
          </span>
          {t(gear.name)} +{gear.bonus}
        </li>
      )}
    </ul>
  );
}
