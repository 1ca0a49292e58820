import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { PAID_BATTLES_KEY } from "@/lib/game/systems/battle/state.ts";
import { collectionProgress } from "@/lib/game/systems/collection/collection.ts";
import { usedToday } from "@/lib/game/systems/wallet/daily.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { Gauge } from "../ui/gauge.tsx";
import { Panel } from "../ui/panel.tsx";

function Tally({ label, value, max }: { label: string; value: number; max: number }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <p className="flex justify-between gap-2">
        {label}
        <b className="whitespace-nowrap">
          {value} / {max}
        </b>
      </p>
      <Gauge label={label} value={value} max={max} />
    </div>
  );
}

export function ProgressPanel(game: Game): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const { owned, total } = collectionProgress(player.cards, config);
  return (
    <Panel title={t(m.progress)}>
      <Tally label={t(m.collected)} value={owned} max={total} />
      {config.battle.paidPerDay !== null && (
        <Tally
          label={t(m.paidToday)}
          value={usedToday(player.daily, PAID_BATTLES_KEY, game)}
          max={config.battle.paidPerDay}
        />
      )}
    </Panel>
  );
}
