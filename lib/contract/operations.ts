import * as z from "zod/mini";
import type { Checkpoint } from "../game/modes/operations/segments.ts";
import { commandResultSchema } from "./game.ts";

const checkpointSchema = z.object({
  operationId: z.int(),
  segments: z.int(),
  logHash: z.string(),
  world: z.custom<Checkpoint["world"]>(),
});

export const checkpointAnswerSchema = z.object({ checkpoint: z.nullable(checkpointSchema) });

/** `settled` is null while the operation goes on. */
export const segmentAnswerSchema = z.object({ settled: z.nullable(commandResultSchema) });
