import { useState } from "react";
import type { Commander } from "@/lib/client/player.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { lineOf, type Study } from "@/lib/game/modes/puzzle/lines.ts";
import { sameMove } from "@/lib/game/modes/puzzle/make.ts";
import { type ShownLine, useLine } from "./use-line.ts";

export interface Attempt extends ShownLine {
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
  const [misses, setMisses] = useState<Move[]>([]);
  const [paid, setPaid] = useState(0);
  const solution = lineOf(study, winner);
  const { frame, showing, show } = useLine(
    setup,
    solved ? { phase: "result", line: solution, plies: solution.length } : undefined,
  );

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
