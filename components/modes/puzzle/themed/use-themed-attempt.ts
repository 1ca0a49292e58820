import { useState } from "react";
import type { Commander } from "@/lib/client/player.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { lineOf } from "@/lib/game/modes/puzzle/lines.ts";
import { sameMove } from "@/lib/game/modes/puzzle/make.ts";
import type { RatedAttempt } from "@/lib/game/modes/puzzle/themed/rate.ts";
import type { ThemedStudy } from "@/lib/game/modes/puzzle/themed/study.ts";
import { type ShownLine, useLine } from "../use-line.ts";

/** Names a puzzle whose rated answer has not been given. */
export type Stake = Omit<RatedAttempt, "move">;

export interface ThemedAttempt extends ShownLine {
  /** The line on the board is a winning one. */
  right: boolean;
  isRevealed: boolean;
  misses: Move[];
  /** What the rated answer did to the rating. */
  change: number | undefined;
  /** Without a move, it shows the solution. */
  answer(move?: Move): Promise<void>;
}

/** While the rating is at stake, nothing tells a right answer from a wrong one until the host has recorded it. */
export function useThemedAttempt(study: ThemedStudy, stake: Stake | undefined, { send }: Commander): ThemedAttempt {
  const { setup, answers } = study.puzzle;
  const { frame, showing, show } = useLine(setup);
  const [misses, setMisses] = useState<Move[]>([]);
  const [change, setChange] = useState<number>();
  const [isRevealed, setRevealed] = useState(false);
  const wins = (move: Move): boolean => answers.some((each) => sameMove(each, move));

  async function answer(move?: Move): Promise<void> {
    const line = lineOf(study, move ?? at(answers, 0));
    if (stake) {
      show({ phase: "judging", line, plies: move ? 1 : 0 });
      const outcome = await send({ type: "puzzle.attempt", ...stake, ...(move && { move }) });
      const [rated] = eventsOf(outcome?.events ?? [], "puzzle.rated");
      if (!rated) return show(undefined);
      setChange(rated.change);
    }
    // The solution starts from the bare position, since another line may have been on the board.
    show({ phase: "playing", line, plies: move ? 1 : 0 });
    if (!move) setRevealed(true);
    else if (!wins(move)) setMisses([...misses.filter((miss) => !sameMove(miss, move)), move]);
  }

  const right = showing !== undefined && wins(at(showing.line, 0));
  return { frame, showing, show, right, isRevealed, misses, change, answer };
}
