import type { ReactNode } from "react";
import { useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Commander } from "@/lib/client/player.ts";
import type { Battle } from "@/lib/game/battle/state.ts";
import type { Config } from "@/lib/game/config.ts";
import { battleMessages as m, outcomeNames } from "@/lib/i18n/battle.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { lobbyMessages } from "@/lib/i18n/lobby.ts";
import { BattleGrowth } from "../hero/battle-growth.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";

const LOOKS = { win: "bg-accent-deep", draw: "bg-ink", loss: "bg-danger-deep", forfeit: "bg-mute" };

interface ResultPanelProps {
  config: Config;
  result: NonNullable<Battle["result"]>;
  commander: Commander;
}

export function ResultPanel({ config, result, commander: { send, busy } }: ResultPanelProps): ReactNode {
  const t = useTranslate();
  const battle = useGame().game?.player.battle;
  return (
    <section data-testid="result" className="mx-auto flex w-full max-w-xl animate-rise flex-col gap-1">
      <div role="status" className={classes("px-3 py-1 text-center text-canvas", LOOKS[result.outcome])}>
        <h2 className="text-xl font-bold uppercase">
          {t(outcomeNames[result.outcome])} +{t(frameMessages.sns, { amount: result.paid })}
        </h2>
        {result.capped && <p className="text-xs">{t(m.capped, { count: config.battle.paidPerDay ?? 0 })}</p>}
      </div>
      {battle?.experience && <BattleGrowth config={config} hand={battle.hands[0]} experience={battle.experience} />}
      <div className="grid gap-1 lg:grid-cols-[1fr_2fr]">
        <Button
          look="primary"
          disabled={busy || !config.features.battlesOpen}
          onClick={() => send({ type: "battle.start" })}
        >
          {t(config.features.battlesOpen ? m.next : lobbyMessages.battlesClosed)}
        </Button>
        <div className="grid auto-cols-fr grid-flow-col gap-1">
          {config.features.rematches && (
            <Button disabled={busy} onClick={() => send({ type: "battle.start", rematch: true })}>
              {t(m.rematch)}
            </Button>
          )}
          <ButtonLink href="/shop">{t(frameMessages.shop)}</ButtonLink>
          <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
        </div>
      </div>
    </section>
  );
}
