import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { PAID_BATTLES_KEY } from "@/lib/game/battle/state.ts";
import { usedToday } from "@/lib/game/wallet/daily.ts";
import { lobbyMessages as m } from "@/lib/i18n/lobby.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

/** Deals a battle and goes to it, so that a card is on the board in three taps. */
export function BattleButton(game: Game): ReactNode {
  const t = useTranslate();
  const router = useRouter();
  const { send, busy, error } = useCommand();
  const { player, config } = game;
  const running = player.battle !== null && player.battle.result === null;
  const pays = usedToday(player.daily, PAID_BATTLES_KEY, game) < (config.battle.paidPerDay ?? Infinity);
  const closed = !running && !config.features.battlesOpen;

  async function enter(): Promise<void> {
    router.prefetch("/battle");
    if (running || (await send({ type: "battle.start" }))) router.push("/battle");
  }

  return (
    <>
      <Button look="primary" onClick={enter} disabled={busy || closed} className="min-h-20 flex-col gap-1">
        <span className="text-lg font-bold uppercase">[ {t(running ? m.resume : m.start)} ]</span>
        <span className="text-xs font-normal">
          {closed ? t(m.battlesClosed) : pays ? t(m.winPays, { amount: config.battle.pay.win }) : t(m.payUsedUp)}
        </span>
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
