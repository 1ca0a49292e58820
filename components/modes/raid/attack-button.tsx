import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { MINUTE_MS } from "@/lib/game/kernel/time.ts";
import type { Boss } from "@/lib/game/modes/raid/config.ts";
import { attemptsLeft, bossStatus } from "@/lib/game/modes/raid/status.ts";
import { formatNamedBy } from "@/lib/game/systems/battle/encounter.ts";
import { msUntilNextDay } from "@/lib/game/systems/wallet/daily.ts";
import { raidMessages as m } from "@/lib/i18n/raid/messages.ts";
import { describeMinutes } from "@/lib/i18n/span.ts";
import { DeckGate } from "../../battle/briefing-deck.tsx";
import { FightButton } from "../../battle/fight-button.tsx";

/** When it cannot attack, it says what it waits for in place of `children`. */
export function AttackButton({ game, boss, children }: { game: Game; boss: Boss; children: string }): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const span = describeMinutes(Math.ceil(msUntilNextDay(game) / MINUTE_MS), t);
  const { phase, slainToday } = bossStatus(player, boss, game);
  const obstacle =
    ((!config.raid.open || !config.features.battlesOpen || boss.retired) && m.closed) ||
    (slainToday && m.returnsIn) ||
    (attemptsLeft(player, game) === 0 && m.attemptsIn);
  return (
    <DeckGate game={game} format={formatNamedBy(config, phase)}>
      <FightButton game={game} command={{ type: "raid.attack", bossId: boss.id }} disabled={Boolean(obstacle)}>
        {obstacle ? t(obstacle, { span }) : children}
      </FightButton>
    </DeckGate>
  );
}
