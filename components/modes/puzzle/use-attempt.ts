import { useEffect, useEffectEvent, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import type { Commander } from "@/lib/client/player.ts";
import { type Move, outcomeFor } from "@/lib/game/engine/position.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { lineOf, type Study } from "@/lib/game/modes/puzzle/lines.ts";
import { sameMove } from "@/lib/game/modes/puzzle/make.ts";
import type { Frame } from "../../battle/frames.ts";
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

export interface Attempt {
  frame: Frame;
  /** Nothing while the board waits for an answer. */
  showing: Showing | undefined;
  show(showing: Showing | undefined): void;
  /** The answer on the board is the winning one. */
  right: boolean;
  /** The wrong answers of this visit. */
  misses: Move[];
  /** What solving it paid, on this visit. */
  paid: number;
  answer(move: Move): Promise<void>;
}

/** Shows an answer at once, waits for the host to accept it, then plays out its line. */
export function useAttempt(study: Study, solved: boolean, { send }: Commander): Attempt {
  const { day, formatKey, setup, answer: winner } = study.puzzle;
  const speed = Number(useSpeed()[0]);
  const [chosen, show] = useState<Showing>();
  const [misses, setMisses] = useState<Move[]>([]);
  const [paid, setPaid] = useState(0);
  const solution = lineOf(study, winner);
  const showing: Showing | undefined =
    chosen ?? (solved ? { phase: "result", line: solution, plies: solution.length } : undefined);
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

  async function answer(move: Move): Promise<void> {
    const line = lineOf(study, move);
    show({ phase: "judging", line, plies: 1 });
    const outcome = await send({ type: "puzzle.answer", day, formatKey, ...move });
    const [verdict] = eventsOf(outcome?.events ?? [], "puzzle.answered");
    show(verdict && { phase: "playing", line, plies: 1 });
    if (verdict?.solved) setPaid(verdict.paid);
    else if (verdict) setMisses([...misses.filter((miss) => !sameMove(miss, move)), move]);
  }

  return { frame, showing, show, right: showing?.line === solution, misses, paid, answer };
}
