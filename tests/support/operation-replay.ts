import { openField, snapshotOf } from "../../lib/game/modes/operations/field/field.ts";
import type { FieldSetup } from "../../lib/game/modes/operations/field/setup.ts";
import { type LogEntry, playLog } from "../../lib/game/modes/operations/field/step.ts";

/** Bundled, it runs in any engine. */
export function replay(setup: FieldSetup, log: LogEntry[]) {
  const field = openField(setup);
  return JSON.stringify([playLog(field, log), snapshotOf(field)]);
}
