import * as z from "zod/mini";
import type { Checkpoint } from "../game/modes/operations/segments.ts";
import { type CommandResult, commandResultSchema } from "./game.ts";

const checkpointSchema = z.object({ operationId: z.int(), segments: z.int(), logHash: z.string(), world: z.unknown() });

export const checkpointAnswerSchema = z.object({ checkpoint: z.nullable(checkpointSchema) });
export interface CheckpointAnswer {
  checkpoint: Checkpoint | null;
}

export const segmentAnswerSchema = z.object({ settled: z.nullable(commandResultSchema) });
export interface SegmentAnswer {
  /** Null while the operation goes on. */
  settled: CommandResult | null;
}
