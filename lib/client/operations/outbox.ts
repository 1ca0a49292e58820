import * as z from "zod/mini";
import { count } from "../../game/kernel/schema.ts";
import { logEntrySchema } from "../../game/modes/operations/field/step.ts";
import type { Operation } from "../../game/modes/operations/state.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

const outboxSchema = z.object({
  startedAt: z.int(),
  /** Of the next segment. */
  number: count,
  /** Once sent it never changes, because the host may have it already. */
  sent: z.nullable(z.array(logEntrySchema)),
  unsent: z.array(logEntrySchema),
});
/** The inputs that the host has not confirmed. */
export type Outbox = z.infer<typeof outboxSchema>;

export interface OutboxStore {
  read(): Outbox | undefined;
  write(outbox: Outbox | null): void;
}

/** Without storage, a reload costs the last few seconds of play and nothing more. */
export function outboxStore(accountId: string | undefined, { startedAt }: Operation): OutboxStore {
  const key = `hero_operation_inputs_${accountId ?? "guest"}`;
  return {
    read(): Outbox | undefined {
      const stored = outboxSchema.safeParse(readOptionalJson("localStorage", key)).data;
      return stored?.startedAt === startedAt ? stored : undefined;
    },
    write: (outbox) => writeOptional("localStorage", key, outbox && JSON.stringify(outbox)),
  };
}
