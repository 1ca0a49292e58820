import type { Checkpoint, Segment } from "../../game/operations/segments.ts";
import type { CheckpointAnswer, SegmentAnswer } from "../../server/contract/operations.ts";
import { callApi } from "../account/api.ts";
import type { Player } from "../host.ts";

/** Shorter than the silence that pauses the game, so that one lost request is retried before that. */
const SEGMENT_TIMEOUT_MS = 5_000;

/** Where an operation is replayed. Both methods throw `Refused`. */
export interface OperationHost {
  checkpoint(): Promise<Checkpoint | undefined>;
  /** Gives the player if this segment settled the operation. */
  send(segment: Segment): Promise<Player | undefined>;
}

export const accountOperations: OperationHost = {
  checkpoint: async () => (await callApi<CheckpointAnswer>("/operations/checkpoint")).checkpoint ?? undefined,
  send: async (body) =>
    (await callApi<SegmentAnswer>("/operations/segments", { body, timeoutMs: SEGMENT_TIMEOUT_MS })).settled?.player,
};
