import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import type { Minigame } from "@/lib/game/modes/minigames/games.ts";
import { minigameMessages as m } from "@/lib/i18n/minigames/messages.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { Marker } from "../../ui/panel.tsx";
import { PlayHead } from "../../ui/play-layout.tsx";
import { LOOKS } from "./looks.ts";

interface PlayAreaProps {
  id: Minigame;
  score: number;
  goal: number;
  /** What is running out, such as time. */
  left: ReactNode;
  paused: boolean;
  setPaused(paused: boolean): void;
  /** Stops early, for the score so far. */
  onEnd(): void;
  /** Goes under the board, which it must not move, and shows in a pause too. */
  notice?: ReactNode;
  /** One of them is, or holds, a `PlayBoard` or a `PlayStage`. */
  children: ReactNode;
}

/** The score line and the pause. A pause hides the board, so that it buys no time to think. */
export function PlayArea(props: PlayAreaProps): ReactNode {
  const { id, score, goal, left, paused, setPaused, onEnd, notice, children } = props;
  const t = useTranslate();
  const [asking, setAsking] = useState(false);
  const toggle = (): void => setPaused(!paused);
  useKeys({ KeyP: toggle, Escape: toggle });
  const pauseIfHidden = useEffectEvent(() => document.hidden && setPaused(true));
  useEffect(() => {
    const listener = (): unknown => pauseIfHidden();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);

  return (
    // A tall phone's spare height goes above the board, which brings it nearer to the thumb.
    <div className="play-group mx-auto w-full select-none max-sm:not-has-[.play-stage]:pt-[max(0px,100dvh-47rem)] lg:max-w-[max(20rem,100dvh-17rem)]">
      <PlayHead className="relative z-20 gap-3! short:gap-2!">
        <p className="flex flex-1 flex-wrap items-baseline gap-x-1 whitespace-nowrap">
          <span
            key={score}
            data-testid="score"
            className="inline-block animate-land text-3xl font-extrabold short:text-2xl"
          >
            {t(m.number, { value: score })}
          </span>
          <span className={classes("text-xs", score >= goal ? "font-bold text-success-deep" : "text-mute")}>
            {score >= goal ? t(m.cleared) : `/ ${t(m.number, { value: goal })}`}
          </span>
        </p>
        {left}
        <Button aria-label={t(m.pause)} disabled={paused} onClick={toggle}>
          <Marker>||</Marker>
        </Button>
      </PlayHead>
      <div className="play-group not-sideways:relative">
        <div inert={paused} className={classes("play-group", paused && "invisible")}>
          {children}
        </div>
        {paused && (
          <div className="absolute inset-0 flex flex-col justify-center gap-3 border bg-soft p-6 text-center sideways:right-auto sideways:w-(--stage)">
            <h2 className="text-xl font-bold uppercase">{t(m.paused)}</h2>
            <Button look="primary" className="min-h-14" autoFocus onClick={toggle}>
              {t(m.resume)}
            </Button>
            <Button onClick={() => setAsking(true)}>{t(m.end)}</Button>
          </div>
        )}
      </div>
      <div className="relative z-20 empty:hidden">{notice}</div>
      <p className="text-center text-xs text-mute lg:hidden short:hidden">{t(LOOKS[id].words.instruction)}</p>
      {asking && (
        <Confirm
          title={t(m.end)}
          onClose={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onEnd();
          }}
        >
          {t(m.endWarning)}
        </Confirm>
      )}
    </div>
  );
}
