import { type ReactNode, useEffect } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { TICK } from "@/lib/client/audio/scores/live.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useServerNow } from "@/lib/client/live/use-server-now.ts";
import type { MatchView } from "@/lib/contract/live.ts";
import { positionAfter } from "@/lib/game/engine/position.ts";
import { clamp } from "@/lib/game/kernel/lists.ts";
import { SECOND_MS } from "@/lib/game/kernel/time.ts";
import { allowedMs } from "@/lib/game/modes/live/match.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { OWNER_LOOKS } from "../../cards/card-face.tsx";
import { classes } from "../../ui/classes.ts";
import { Gauge } from "../../ui/gauge.tsx";

const HURRY_SECONDS = 5;

/** It only shows the time. The server decides when that has run out. */
export function TurnCountdown({ match }: { match: MatchView }): ReactNode {
  const t = useTranslate();
  const { replay, deadline } = match;
  const { turn } = positionAfter(replay);
  const allowed = allowedMs(match) / SECOND_MS;
  const seconds = clamp(Math.ceil((deadline - useServerNow()) / SECOND_MS), 0, allowed);
  const hurry = turn === 0 && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry && seconds > 0) playCue(TICK);
  }, [hurry, seconds]);

  const label = t(turn === 0 ? m.yourTime : m.theirTime);
  return (
    <div data-testid="clock" className="min-w-0 flex-1">
      <p className={classes("flex justify-between font-bold", turn === 0 ? "text-accent-deep" : "text-danger-deep")}>
        {label}
        <span
          key={hurry ? seconds : "calm"}
          role="timer"
          className={classes(hurry && "animate-land bg-warning px-1 text-ink")}
        >
          {t(m.seconds, { seconds })}
        </span>
      </p>
      <Gauge label={label} value={seconds} max={allowed} color={OWNER_LOOKS[turn].color} />
    </div>
  );
}
