import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { COUNT_IN, GO } from "@/lib/client/audio/scores/minigames.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { startTickLoop } from "@/lib/client/tick-loop.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import type { ReplayedGame } from "@/lib/game/modes/minigames/games.ts";
import { type Deal, type Log, Playthrough, replay } from "@/lib/game/modes/minigames/playthrough.ts";
import { MINIGAME_TICKS_PER_SECOND, type Scored } from "@/lib/game/modes/minigames/simulation.ts";
import type { SettingsOf } from "@/lib/game/modes/minigames/state.ts";
import { minigameMessages as m } from "@/lib/i18n/minigames/messages.ts";
import { classes } from "../../ui/classes.ts";
import type { GameParts } from "./board.ts";
import { PlayArea } from "./play-area.tsx";

const BEAT_TICKS = 30;
const COUNT_IN_TICKS = 3 * BEAT_TICKS;
/** The last position stays up, so that it can be seen. */
const LINGER_MS = 900;
const HURRY_SECONDS = 5;

function Beat({ beat }: { beat: number }): ReactNode {
  useCue(beat === 1 ? GO : COUNT_IN);
  return (
    <p role="status" className="absolute inset-0 z-10 grid place-items-center border bg-soft text-7xl font-extrabold">
      <span className="animate-cheer">{beat}</span>
    </p>
  );
}

interface RunningGameProps<Id extends ReplayedGame, World extends Scored> {
  config: Config;
  parts: GameParts<Id, World>;
  deal: Deal<SettingsOf<Id>>;
  /** What was played before a reload. */
  played: Log;
  keep(log: Log, finished: boolean): void;
  onDone(): void;
}

/** Runs a game in the browser, for feel. The score that counts is the host's. */
export function RunningGame<Id extends ReplayedGame, World extends Scored>(
  props: RunningGameProps<Id, World>,
): ReactNode {
  const { config, parts, deal, played, keep, onDone } = props;
  const t = useTranslate();
  const [play] = useState(() => {
    const resumed = replay(parts.simulation, deal, played);
    return isRefusal(resumed) ? new Playthrough(parts.simulation, deal) : resumed;
  });
  const fullCountIn = parts.pace === "realTime" ? COUNT_IN_TICKS : 0;
  const [countIn] = useState({ ticks: fullCountIn });
  const [paused, setPaused] = useState(played.ticks > 0 || document.hidden);
  const [{ between }, draw] = useState({ between: 0 });
  const over = play.isOver();
  const secondsLeft = (): number => Math.ceil((play.lastTick - play.ticks) / MINIGAME_TICKS_PER_SECOND);

  const save = useEffectEvent(() => keep(play.log(), play.isOver()));
  const onFrame = useEffectEvent((due: number, fraction: number) => {
    const shown = secondsLeft();
    const isMoving = parts.pace === "realTime" || parts.isMoving?.(play.world);
    const counted = Math.min(due, countIn.ticks);
    countIn.ticks -= counted;
    play.wait(due - counted);
    if (isMoving || secondsLeft() !== shown || play.isOver()) draw({ between: fraction });
  });
  useEffect(() => {
    if (paused || over) return;
    return startTickLoop(MINIGAME_TICKS_PER_SECOND, (due, fraction) => onFrame(due, fraction));
  }, [paused, over]);

  const leave = useEffectEvent(onDone);
  useEffect(() => {
    if (!over) return;
    save();
    const timer = setTimeout(() => leave(), LINGER_MS);
    return () => clearTimeout(timer);
  }, [over]);

  const hasLeft = useRef(false);
  const saveOnLeaving = useEffectEvent(() => !hasLeft.current && !play.isOver() && save());
  useEffect(() => () => void saveOnLeaving(), []);

  function pause(wanted: boolean): void {
    if (over) return;
    // At once, since a page that is being closed renders no more.
    if (wanted) keep(play.log(), false);
    countIn.ticks = fullCountIn;
    setPaused(wanted);
  }

  function press(input: number): boolean {
    const counted = !paused && countIn.ticks === 0 && play.press(input);
    if (counted) draw({ between });
    return counted;
  }

  function end(): void {
    hasLeft.current = true;
    keep(play.log(), true);
    onDone();
  }

  const beat = paused || over ? 0 : Math.ceil(countIn.ticks / BEAT_TICKS);
  const time = (
    <p
      role="timer"
      className={classes("text-xl font-bold whitespace-nowrap", secondsLeft() <= HURRY_SECONDS && "text-danger-deep")}
    >
      {t(m.seconds, { seconds: secondsLeft() })}
    </p>
  );
  return (
    <PlayArea
      id={parts.id}
      score={play.world.score}
      goal={deal.settings.scoreToClear}
      left={time}
      paused={paused}
      setPaused={pause}
      onEnd={end}
    >
      <parts.Board config={config} world={play.world} tick={play.ticks} between={between} press={press} />
      {beat > 0 && <Beat key={beat} beat={beat} />}
    </PlayArea>
  );
}
