import type { ComponentProps, ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Reward } from "@/lib/game/systems/rewards/config.ts";
import { matchupMessages as m } from "@/lib/i18n/battle/matchup.ts";
import { lobbyMessages } from "@/lib/i18n/shell/lobby.ts";
import { RewardList } from "../rewards/reward-list.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { FightButton } from "./fight-button.tsx";

/** What a first win pays, if it still does, and the buttons that end a briefing. */
export function FightActions({
  reward,
  ...fight
}: ComponentProps<typeof FightButton> & { reward: Reward | null }): ReactNode {
  const t = useTranslate();
  return (
    <>
      {reward && (
        <div className="flex flex-wrap items-center gap-2 text-xs">
          {t(m.firstClear)} <RewardList config={fight.game.config} reward={reward} />
        </div>
      )}
      <div className="grid grid-cols-[2fr_1fr] items-start gap-1">
        <FightButton {...fight} />
        <ButtonLink href="/deck">{t(lobbyMessages.editDeck)}</ButtonLink>
      </div>
    </>
  );
}
