import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { PAID_BATTLES_KEY } from "@/lib/game/systems/battle/state.ts";
import { usedToday } from "@/lib/game/systems/wallet/daily.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { useBattleEntry } from "./use-battle-entry.ts";

/** Deals a battle and goes to it, so that a card is on the board in three taps. */
export function BattleButton(game: Game): ReactNode {
  const t = useTranslate();
  const { enter, running, closed, busy, error } = useBattleEntry(game);
  const { player, config } = game;
  const pays = usedToday(player.daily, PAID_BATTLES_KEY, game) < (config.battle.paidPerDay ?? Infinity);

  return (
    <>
      <Button look="primary" onClick={enter} disabled={busy || closed} className="min-h-20 grow flex-col gap-1">
        <span className="text-lg font-bold lg:text-2xl uppercase">[ {t(running ? m.resume : m.start)} ]</span>
        <span className="text-xs font-normal">
          {closed ? t(m.battlesClosed) : pays ? t(m.winPays, { amount: config.battle.pay.win }) : t(m.payUsedUp)}
        </span>
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
