import type { Checkpoint, Segment } from "../../game/modes/operations/segments.ts";
import { callAs } from "../account/api.ts";
import type { Player } from "../host.ts";

/** Shorter than the silence that pauses the game, so that one lost request is retried before that. */
const SEGMENT_TIMEOUT_MS = 5_000;

/** Where an operation is replayed. Both methods throw `Refused`. */
export interface OperationHost {
  checkpoint(): Promise<Checkpoint | undefined>;
  /** Gives the player if this segment settled the operation. */
  send(segment: Segment): Promise<Player | undefined>;
}

export function accountOperations(accountId: string): OperationHost {
  return {
    checkpoint: async () => (await callAs(accountId, "GET /operations/checkpoint")).checkpoint ?? undefined,
    async send(body): Promise<Player | undefined> {
      const request = { body, timeoutMs: SEGMENT_TIMEOUT_MS };
      return (await callAs(accountId, "POST /operations/segments", request)).settled?.player;
    },
  };
}
