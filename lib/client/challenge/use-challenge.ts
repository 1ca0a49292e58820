import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { isLegal, isOver, type Move, positionAfter } from "../../game/engine/position.ts";
import {
  beginsWith,
  challengeOpening,
  type challengeReply,
  type ScoreChallenge,
} from "../../game/systems/challenge/challenge.ts";
import { bareReplaySchema, type Played } from "../../game/systems/review/replay.ts";
import { inWorker } from "../solver/in-worker.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

const replyInWorker = inWorker<typeof challengeReply>(() => new Worker(new URL("./worker.ts", import.meta.url)));

export interface ChallengeTry {
  played: Played;
  /** The AI's reply could not be worked out. */
  error: Error | null;
  askAgain(): void;
  move(move: Move): void;
  restart(): void;
}

/** The reader's try. The tab keeps its moves, so that it outlives a reload or a look at a review. */
export function useChallenge(code: string, challenge: ScoreChallenge): ChallengeTry {
  const key = `hero_challenge_${code}`;
  const opening = challengeOpening(challenge);
  const [moves, setMoves] = useState(() => {
    const kept = bareReplaySchema.shape.moves.safeParse(readOptionalJson("sessionStorage", key)).data;
    return kept && beginsWith(kept, opening.moves) && isLegal({ ...opening, moves: kept }) ? kept : opening.moves;
  });
  const played = { ...opening, moves };
  const position = positionAfter(played);

  function keep(next: Move[]): void {
    writeOptional("sessionStorage", key, JSON.stringify(next));
    setMoves(next);
  }
  const move = (next: Move): void => keep([...moves, next]);

  const reply = useQuery({
    queryKey: ["challenge-reply", code, moves],
    queryFn: position.turn === 1 && !isOver(position) ? () => replyInWorker(challenge, moves) : skipToken,
    staleTime: Infinity,
  });
  const answer = useEffectEvent(move);
  useEffect(() => {
    if (reply.data) answer(reply.data);
  }, [reply.data]);

  return { played, error: reply.error, askAgain: () => reply.refetch(), move, restart: () => keep(opening.moves) };
}
