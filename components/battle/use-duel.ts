import { useEffect, useEffectEvent, useState } from "react";
import type { Commander } from "@/lib/client/player.ts";
import { isOver, type Move } from "@/lib/game/engine/position.ts";
import { stanceMoves } from "@/lib/game/engine/stances.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Battle } from "@/lib/game/systems/battle/state.ts";
import { useSpeed, useStance } from "./preferences.ts";
import { type Playback, usePlayback } from "./use-playback.ts";

const AUTO_PAUSE_MS = 600;

export interface Auto {
  on: boolean;
  set(on: boolean): void;
}

export interface Duel extends Playback {
  canMove: boolean;
  move(move: Move): Promise<void>;
}

/** The player's side of a battle: their move shows before the host has answered, and AUTO can make it for them. */
export function useDuel(battle: Battle, { send }: Commander, auto: Auto): Duel {
  const speed = Number(useSpeed()[0]);
  const [stance] = useStance();
  const [sent, setSent] = useState<{ ply: number; move: Move }>();
  const ply = battle.moves.length;
  const unanswered = sent?.ply === ply && !battle.result ? [sent.move] : [];
  const { frame, shown, settled } = usePlayback({ ...battle, moves: [...battle.moves, ...unanswered] }, speed);
  const canMove = settled && unanswered.length === 0 && !battle.result && frame.turn === 0 && !isOver(frame);

  async function move(chosen: Move, by?: { auto: true }): Promise<void> {
    setSent({ ply, move: chosen });
    if (await send({ type: "battle.move", battleId: battle.id, ply, ...chosen, ...by })) return;
    setSent(undefined);
    auto.set(false);
  }

  const playForMe = useEffectEvent(() => move(at(stanceMoves(frame, stance), 0), { auto: true }));
  useEffect(() => {
    if (!auto.on || !canMove) return;
    const timer = setTimeout(playForMe, AUTO_PAUSE_MS / speed);
    return () => clearTimeout(timer);
  }, [auto.on, canMove, speed]);

  return { frame, shown, settled, canMove, move };
}
