import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { STANCES } from "@/lib/game/engine/style.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { battleMessages as m, stanceNames } from "@/lib/i18n/battle/messages.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { SPEEDS, useSpeed, useStance } from "./preferences.ts";
import { RulesButton } from "./rules-sheet.tsx";
import type { Auto } from "./use-duel.ts";

interface BattleControlsProps {
  config: Config;
  auto: Auto;
  /** Without a stake, the player leaves unasked. */
  atStake: boolean;
  question: ReactNode;
  onForfeit(): void;
}

export function BattleControls({ config, auto, atStake, question, onForfeit }: BattleControlsProps): ReactNode {
  const t = useTranslate();
  const [speed, setSpeed] = useSpeed();
  const [stance, setStance] = useStance();
  const [asking, setAsking] = useState(false);
  const nextSpeed = at(SPEEDS, (SPEEDS.indexOf(speed) + 1) % SPEEDS.length);
  const nextStance = at(STANCES, (STANCES.indexOf(stance) + 1) % STANCES.length);

  function forfeit(): void {
    setAsking(false);
    onForfeit();
  }

  return (
    <div className="grid grid-cols-1 gap-1 lg:grid-cols-2 lg:gap-4">
      <div className="flex gap-1 *:flex-auto short:*:text-xs short:*:wrap-normal short:*:break-keep">
        {config.features.autoPlay && (
          <Button
            look={auto.on ? "primary" : "plain"}
            aria-pressed={auto.on}
            onClick={() => auto.set(!auto.on)}
            className="px-1!"
          >
            {t(m.auto)}: {t(auto.on ? m.on : m.off)}
          </Button>
        )}
        {config.features.autoPlay && (
          // A short screen has no room for the row of stances.
          <Button
            aria-label={`${t(m.stance)}: ${t(stanceNames[stance])}`}
            onClick={() => setStance(nextStance)}
            className="w-21 shrink-0 px-0! not-short:hidden"
          >
            {t(stanceNames[stance])}
          </Button>
        )}
        <Button onClick={() => setSpeed(nextSpeed)} className="px-1!">
          {t(m.speed)}: {speed}x
        </Button>
        <RulesButton config={config} />
        <Button onClick={atStake ? () => setAsking(true) : onForfeit} className="px-1!">
          {t(atStake ? m.forfeit : m.leave)}
        </Button>
      </div>
      {config.features.autoPlay && (
        <div className="flex items-center gap-2 short:hidden">
          <span aria-hidden className="w-14 shrink-0 text-[11px] leading-tight text-mute">
            {t(m.stance)}
          </span>
          <Choice
            className="flex-1"
            label={t(m.stance)}
            options={STANCES}
            value={stance}
            onChange={setStance}
            name={(option) => t(stanceNames[option])}
          />
        </div>
      )}
      {asking && (
        <Confirm title={t(m.forfeit)} onClose={() => setAsking(false)} onConfirm={forfeit}>
          {question}
        </Confirm>
      )}
    </div>
  );
}
