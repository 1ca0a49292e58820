import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { LEVEL_COUNT } from "@/lib/game/systems/battle/state.ts";
import { type Played, retryPoint, upTo } from "@/lib/game/systems/review/replay.ts";
import { practiceMessages } from "@/lib/i18n/practice/messages.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { FightButton } from "../battle/fight-button.tsx";
import { LEVELS, levelName } from "../battle/levels.ts";
import { Select } from "../ui/select.tsx";

export function TryAgain({ game, replay, step }: { game: Game; replay: Played; step: number }): ReactNode {
  const t = useTranslate();
  // The review's verdicts assume the best answers, which only the top level gives.
  const [level, setLevel] = useState(String(LEVEL_COUNT));
  const kept = retryPoint(replay, step);
  return (
    <div className="grid grid-cols-[2fr_1fr] items-end gap-1">
      <div className="grid gap-1">
        <p className="text-xs text-mute">{t(m.tryAgainNote, { number: kept + 1 })}</p>
        <FightButton game={game} command={{ type: "practice.start", level: Number(level), from: upTo(replay, kept) }}>
          {t(m.tryAgain)}
        </FightButton>
      </div>
      <Select
        label={t(practiceMessages.level)}
        options={LEVELS.map((value) => ({ value, name: levelName(value, t) }))}
        value={level}
        onChange={setLevel}
      />
    </div>
  );
}
