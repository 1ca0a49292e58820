import * as z from "zod/mini";
import { outrunsClock } from "../../kernel/clock.ts";
import { hashJson } from "../../kernel/hash.ts";
import { sum } from "../../kernel/lists.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { count } from "../../kernel/schema.ts";
import { openField, snapshotOf } from "./field/field.ts";
import { TICKS_PER_SECOND } from "./field/geometry.ts";
import { FIELD_RULES } from "./field/setup.ts";
import { type LogEntry, logEntrySchema, playLog } from "./field/step.ts";
import type { World } from "./field/world.ts";
import type { Operation } from "./state.ts";

/** Bounds the work of one request. A browser sends about three seconds at a time. */
export const MAX_SEGMENT_TICKS = 20 * TICKS_PER_SECOND;
const MAX_SEGMENT_ENTRIES = 1000;

export const segmentSchema = z.strictObject({
  operationId: count,
  /** How many segments came before it. */
  number: count,
  log: z.array(logEntrySchema).check(z.maxLength(MAX_SEGMENT_ENTRIES)),
});
export type Segment = z.infer<typeof segmentSchema>;

/** How far a host has replayed an operation. It is kept apart from the player, and there is none at the start. */
export interface Checkpoint {
  operationId: number;
  segments: number;
  /** Of the last segment's log, which tells a retry from another device's play. */
  logHash: string;
  world: World;
}

export function ticksInSegment(log: readonly LogEntry[]): number {
  return sum(log.map(([first]) => (typeof first === "number" ? first : 0)));
}

function logHashOf(log: readonly LogEntry[]): string {
  return hashJson(log).slice(0, 16);
}

export function isPlayable({ setup }: Operation): boolean {
  return setup.rules === FIELD_RULES;
}

/** A retry of the last segment gives the same checkpoint back. */
export function replaySegment(
  operation: Operation,
  checkpoint: Checkpoint | undefined,
  { number, log }: Segment,
  now: number,
): Checkpoint | Refusal {
  const logHash = logHashOf(log);
  if (checkpoint?.segments === number + 1 && checkpoint.logHash === logHash) return checkpoint;
  if (number !== (checkpoint?.segments ?? 0)) return refuse("operation_overtaken");
  const ticks = ticksInSegment(log);
  if (ticks > MAX_SEGMENT_TICKS) return refuse("operation_log_too_long");
  const played = (checkpoint?.world.tick ?? 0) + ticks;
  if (outrunsClock(played, TICKS_PER_SECOND, now - operation.startedAt)) return refuse("operation_log_too_fast");
  const field = openField(operation.setup, checkpoint?.world);
  if (!playLog(field, log)) return refuse("operation_log_impossible");
  return { operationId: operation.id, segments: number + 1, logHash, world: snapshotOf(field) };
}
