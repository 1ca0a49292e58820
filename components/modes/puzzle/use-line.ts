import { useEffect, useEffectEvent, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import { type Move, outcomeFor } from "@/lib/game/engine/position.ts";
import type { Puzzle } from "@/lib/game/modes/puzzle/make.ts";
import { type Frame, lastFrameOf } from "../../battle/frames.ts";
import { useSpeed } from "../../battle/preferences.ts";
import { usePlayback } from "../../battle/use-playback.ts";

/** At 1x, between the moves of a line that plays by itself. */
const PAUSE_MS = 800;

/** An answer on the board, with the first `plies` moves of the line that follows from it. */
export interface Showing {
  phase: "judging" | "playing" | "stepping" | "result";
  line: Move[];
  plies: number;
}

export interface ShownLine {
  frame: Frame;
  /** Nothing while the board waits for an answer. */
  showing: Showing | undefined;
  show(showing: Showing | undefined): void;
}

/** Plays a line out on a puzzle's board. `atRest` is on show until another is chosen. */
export function useLine(setup: Puzzle["setup"], atRest?: Showing): ShownLine {
  const speed = Number(useSpeed()[0]);
  const [chosen, show] = useState<Showing>();
  const showing = chosen ?? atRest;
  const played = showing?.line.slice(0, showing.plies) ?? [];
  const { frame, settled } = usePlayback({ ...setup, moves: [...setup.moves, ...played] }, speed);

  const advance = useEffectEvent((from: Showing) => {
    if (from.plies < from.line.length) return show({ ...from, plies: from.plies + 1 });
    playCue(JINGLES[outcomeFor(frame, 0)]);
    show({ ...from, phase: "result" });
  });
  useEffect(() => {
    if (chosen?.phase !== "playing" || !settled) return;
    const timer = setTimeout(() => advance(chosen), PAUSE_MS / speed);
    return () => clearTimeout(timer);
  }, [chosen, settled, speed]);

  // The last move of the game that led here is no part of the puzzle, and its lit numbers would distract.
  return { frame: showing ? frame : { ...lastFrameOf(setup), last: undefined }, showing, show };
}
