import { useEffect, useEffectEvent, useState } from "react";
import { canTurn, withBoardInPlay } from "../../game/modes/minigames/flip/rules.ts";
import type { FlipRun } from "../../game/modes/minigames/flip/state.ts";
import type { Commander } from "../player.ts";

const MOST_WAITING = 3;

interface Tap {
  board: number;
  turn: number;
  cell: number;
}

/** A thumb is quicker than the host's answer, so Flip's taps wait in line and go one by one. */
export function useTurns(run: FlipRun, { send }: Commander): { waiting: number[]; turn(cell: number): void } {
  const [taps, setTaps] = useState<Tap[]>([]);
  const inPlay = withBoardInPlay(run);
  const line = taps.filter(({ turn }) => turn >= run.turns);
  const waiting = line.map(({ cell }) => cell);

  const deliver = useEffectEvent(async ({ board, turn, cell }: Tap) => {
    const stillFits = board === inPlay.board && canTurn(inPlay, cell);
    if (!(stillFits && (await send({ type: "minigames.flipTurn", runId: run.id, turn, cell })))) setTaps([]);
  });
  const [next] = line;
  useEffect(() => {
    if (next) void deliver(next);
  }, [next]);

  function turn(cell: number): void {
    // With taps ahead of it, a card that is up now may be down by its turn.
    const mayFit = canTurn(inPlay, cell) || line.length > 0;
    if (!mayFit || waiting.at(-1) === cell || line.length === MOST_WAITING) return;
    setTaps([...line, { board: inPlay.board, turn: run.turns + line.length, cell }]);
  }
  return { waiting, turn };
}
