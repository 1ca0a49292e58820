import type { ReactNode } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { SLIP, SWEEP } from "@/lib/client/audio/scores/minigames.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Rounds } from "@/lib/game/modes/minigames/rounds.ts";
import type { Direction } from "@/lib/game/modes/minigames/square.ts";
import { roundsMessages as m } from "@/lib/i18n/minigames/rounds.ts";
import { classes } from "../../ui/classes.ts";

type AnyRounds = Rounds<{ roundsCount: number; roundsLives?: number }, unknown>;

/** The pace of a game in rounds, whose next board comes by the clock and not by an input. */
export const IN_ROUNDS = { pace: "turns", isMoving: ({ verdict }: AnyRounds): boolean => verdict !== null } as const;

export function arrowKeys(go: (direction: Direction) => void): Record<string, () => void> {
  const [up, right, down, left] = [() => go("up"), () => go("right"), () => go("down"), () => go("left")];
  return {
    ArrowUp: up,
    ArrowRight: right,
    ArrowDown: down,
    ArrowLeft: left,
    KeyW: up,
    KeyD: right,
    KeyS: down,
    KeyA: left,
  };
}

export function Lives({ lives, of }: { lives: number; of: number }): ReactNode {
  const t = useTranslate();
  return (
    <span key={lives} role="img" aria-label={t(m.lives, { lives })} className="flex shrink-0 animate-land gap-1">
      {range(of).map((life) => (
        <svg
          key={life}
          aria-hidden
          viewBox="-1 -1 10 9"
          className={classes("size-5", life < lives ? "fill-danger" : "fill-none stroke-ash stroke-[0.6]")}
        >
          <path d="M1 0h2v1h2V0h2v1h1v2H7v1H6v1H5v1H3V5H2V4H1V3H0V1h1z" />
        </svg>
      ))}
    </span>
  );
}

export function RoundLine({
  world,
  name,
  children,
}: {
  world: AnyRounds;
  name: Localized;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslate();
  const { roundsCount, roundsLives } = world.settings;
  return (
    <div className="flex items-center justify-between gap-2 text-[13px] font-bold">
      <p>{t(name, { round: world.round + 1, rounds: roundsCount })}</p>
      {children}
      {roundsLives && <Lives lives={world.lives} of={roundsLives} />}
    </div>
  );
}

/** Sounds how a board ended and says so, over the positioned element that holds it. */
export function RoundVerdict({
  verdict,
  words,
  atTop,
}: {
  verdict: NonNullable<AnyRounds["verdict"]>;
  words: string;
  atTop?: boolean;
}): ReactNode {
  const isSolved = verdict.ends === "solved";
  useCue(isSolved ? SWEEP : SLIP);
  return (
    <p
      role="status"
      className={classes(
        "pointer-events-none absolute inset-0 z-10 flex justify-center border-4 p-2",
        atTop ? "items-start" : "items-end",
        isSolved ? "border-success" : "animate-shake border-danger",
      )}
    >
      <span
        className={classes(
          "minigame-float px-2 text-center text-lg font-extrabold text-canvas",
          isSolved ? "bg-success-deep" : "bg-danger-deep",
        )}
      >
        {words} {isSolved && `+${verdict.points}`}
      </span>
    </p>
  );
}

/** A key to a game's pieces. */
export function PieceKey({ pieces }: { pieces: [picture: ReactNode, meaning: string][] }): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-2 text-xs short:gap-1 short:leading-tight">
      {pieces.map(([picture, meaning]) => (
        <li key={meaning} className="flex items-center gap-3 short:gap-2">
          <span aria-hidden className="relative grid size-11 short:size-8 shrink-0 place-items-center">
            {picture}
          </span>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
