import { useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import type { Commander } from "@/lib/client/player.ts";
import { useMoveVerdict } from "@/lib/client/review/valuations.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import type { EventOf } from "@/lib/game/kernel/definition.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import type { MoveVerdict } from "@/lib/game/systems/review/verdict.ts";
import type { Frame } from "../../battle/frames.ts";
import { useSpeed } from "../../battle/preferences.ts";
import { usePlayback } from "../../battle/use-playback.ts";
import type { ListedDrill } from "./use-drills.ts";

export interface DrillAnswer {
  frame: Frame;
  /** The move on the board: the player's, or a best one in its place. */
  move: Move | undefined;
  verdict: MoveVerdict | null | undefined;
  verdictError: Error | null;
  /** The host's word on the player's move. */
  marked: EventOf<"coach.answered"> | undefined;
  showsBest: boolean;
  /** Absent unless the answer was wrong and a best move is known. */
  toggleBest: (() => void) | undefined;
  answer(move: Move): Promise<void>;
}

const TOLD_BY_THE_LINE = ["exposed", "lostForGood", "outfought", "prepares"];

/** How much of a move's line shows what its words say. */
function shownLine({ ground, line }: MoveVerdict, played: number): Move[] {
  return line.slice(
    0,
    "capture" in ground && TOLD_BY_THE_LINE.includes(ground.kind) ? ground.capture.number - played : 1,
  );
}

export function useDrillAnswer({ code, setup, position }: ListedDrill, { send }: Commander): DrillAnswer {
  const speed = Number(useSpeed()[0]);
  const [own, setOwn] = useState<Move>();
  const [marked, setMarked] = useState<DrillAnswer["marked"]>();
  const [showsBest, setShowsBest] = useState(false);
  const best = useMoveVerdict(position, own).data?.bestLine[0];
  const move = showsBest ? best : own;
  const { data: verdict, error } = useMoveVerdict(position, move);
  const line = marked && verdict ? shownLine(verdict, setup.moves.length) : move ? [move] : [];
  const { frame } = usePlayback({ ...setup, moves: [...setup.moves, ...line] }, speed);

  async function answer(chosen: Move): Promise<void> {
    setOwn(chosen);
    const [event] = eventsOf((await send({ type: "coach.answer", code, ...chosen }))?.events ?? [], "coach.answered");
    if (!event) return setOwn(undefined);
    setMarked(event);
    playCue(JINGLES[event.right ? "win" : "loss"]);
  }

  const toggleBest = best && marked?.right === false ? () => setShowsBest(!showsBest) : undefined;
  return { frame, move, verdict, verdictError: error, marked, showsBest, toggleBest, answer };
}
