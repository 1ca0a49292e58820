import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { CARE_SOUNDS, LEVEL_UP } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { careObstacle, MAX_NEED, needsOf } from "@/lib/game/systems/growth/care.ts";
import { CARE_ACTIONS, type CareAction, NEEDS } from "@/lib/game/systems/growth/config.ts";
import { careObstacles, careWords } from "@/lib/i18n/growth/care.ts";
import { heroMessages as m } from "@/lib/i18n/growth/hero.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { Button } from "../ui/button.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { describePrice } from "./describe.ts";
import type { Reaction } from "./hero-stage.tsx";

const NEED_COLORS = {
  hunger: "var(--color-warning)",
  happiness: "var(--color-success)",
  fatigue: "var(--color-accent)",
};

interface CareControlsProps {
  game: Game;
  cardId: number;
  onCared(reaction: Reaction): void;
}

export function CareControls({ game, cardId, onCared }: CareControlsProps): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const { player, config } = game;
  const needs = needsOf(player.growth, cardId, game);
  const priceOf = (action: CareAction): number => config.growth.careActions[action].price;

  async function care(action: CareAction): Promise<void> {
    const outcome = await send({ type: "growth.care", cardId, action, price: priceOf(action) });
    if (!outcome) return;
    const [cared, levels] = [eventsOf(outcome.events, "hero.cared"), eventsOf(outcome.events, "hero.levelled")];
    const raised = [...cared, ...levels].flatMap((event) => event.raised);
    const levelled = levels.length > 0;
    playCue(levelled || raised.length > 0 ? LEVEL_UP : CARE_SOUNDS[action]);
    const affinityGain = sum(cared.map((event) => event.affinityGain));
    onCared({ key: outcome.player.version, action, affinityGain, levelled, raised });
  }

  function obstacle(action: CareAction): string | undefined {
    const code = careObstacle(player, cardId, action, game);
    if (code) return t(careObstacles[code]);
    const missing = priceOf(action) - player.balance;
    return missing > 0 ? t(shopMessages.needMore, { missing }) : undefined;
  }

  return (
    <section aria-label={t(m.care)} className="flex flex-col gap-2">
      <div className="grid grid-cols-3 gap-2 text-xs">
        {NEEDS.map((need) => (
          <div key={need}>
            <p className="flex justify-between">
              {t(careWords[need])} <b>{needs[need]}</b>
            </p>
            <Gauge label={t(careWords[need])} value={needs[need]} max={MAX_NEED} color={NEED_COLORS[need]} />
          </div>
        ))}
      </div>
      <div data-own-sound className="grid grid-cols-4 gap-1">
        {CARE_ACTIONS.map((action) => (
          <Button
            key={action}
            disabled={obstacle(action) !== undefined}
            onClick={() => busy || care(action)}
            className="min-h-14 flex-col px-0.5!"
          >
            <b className="uppercase">{t(careWords[action])}</b>
            <span className="text-[11px]">{obstacle(action) ?? describePrice(priceOf(action), t)}</span>
          </Button>
        ))}
      </div>
      <ErrorNotice error={error} />
    </section>
  );
}
