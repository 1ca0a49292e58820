import { type Field, openField } from "../../game/modes/operations/field/field.ts";
import { TICKS_PER_SECOND } from "../../game/modes/operations/field/geometry.ts";
import { act, canTick, type FieldAction, logTick, tick } from "../../game/modes/operations/field/step.ts";
import { isPlayable, ticksInSegment } from "../../game/modes/operations/segments.ts";
import { checkpointFor } from "../../game/modes/operations/settle.ts";
import type { Operation } from "../../game/modes/operations/state.ts";
import type { Player } from "../host.ts";
import { isRefused, Refused } from "../refused.ts";
import type { OperationHost } from "./host.ts";
import type { Outbox, OutboxStore } from "./outbox.ts";

const SEND_EVERY_TICKS = 3 * TICKS_PER_SECOND;
const SILENT_AFTER_TICKS = 10 * TICKS_PER_SECOND;
const KEEP_EVERY_TICKS = 10;
const RETRY_MS = 1_000;

export interface Wiring {
  operation: Operation;
  host: OperationHost;
  store: OutboxStore;
  onSettled(player: Player): void;
}

/** Sending these inputs again would never help. */
function isFinal(error: unknown): boolean {
  return isRefused(
    error,
    "operation_over",
    "operation_overtaken",
    "operation_log_impossible",
    "operation_log_too_long",
  );
}

/** Sends one segment, keeping the outbox before and after. True if that settled the operation. */
async function sendNext({ operation, host, store, onSettled }: Wiring, outbox: Outbox): Promise<boolean> {
  outbox.sent ??= outbox.unsent.splice(0);
  store.write(outbox);
  const player = await host.send({ operationId: operation.id, number: outbox.number, log: outbox.sent });
  outbox.number++;
  outbox.sent = null;
  store.write(player ? null : outbox);
  if (player) onSettled(player);
  return player !== undefined;
}

/** An operation as the browser plays it: ahead of the host, to which it sends every input. */
export class OperationRun {
  /** Why the last segment has not arrived. It is being sent again. */
  trouble: Error | null = null;
  /** The host has another story of this operation, so this run cannot go on. */
  broken: Error | null = null;
  private isSending = false;
  private isClosed = false;

  constructor(
    readonly field: Field,
    private readonly wiring: Wiring,
    private readonly outbox: Outbox,
  ) {}

  /** Ten seconds of play have had no answer. */
  get isSilent(): boolean {
    return ticksInSegment(this.outbox.sent ?? []) + ticksInSegment(this.outbox.unsent) >= SILENT_AFTER_TICKS;
  }

  /** False, with no time passed, while the game must wait. */
  play(held: number): boolean {
    const { field, outbox } = this;
    if (this.broken || this.isSilent || !canTick(field)) return false;
    tick(field, held);
    logTick(outbox.unsent, held);
    // A wound is kept at once, so that no reload can take it back.
    if (field.world.tick % KEEP_EVERY_TICKS === 0 || field.signals.some(({ type }) => type === "hurt")) this.keep();
    if (field.world.ending || ticksInSegment(outbox.unsent) >= SEND_EVERY_TICKS) void this.flush();
    return true;
  }

  act(action: FieldAction): boolean {
    if (this.broken || !act(this.field, action)) return false;
    this.outbox.unsent.push(action);
    this.keep();
    if (this.field.world.ending) void this.flush();
    return true;
  }

  keep(): void {
    if (!this.broken && this.hasInputs) this.wiring.store.write(this.outbox);
  }

  /** Sends what there is, and tries until it arrives. */
  async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    while (this.hasInputs && !this.broken) {
      await this.trySending();
      const isWaiting = this.trouble || this.field.world.ending || this.isSilent;
      if (!isWaiting || this.isClosed) break;
    }
    this.isSending = false;
  }

  /** Whatever one last try leaves behind goes out when the operation is opened again. */
  close(): void {
    this.isClosed = true;
    this.keep();
    void this.flush();
  }

  private get hasInputs(): boolean {
    return this.outbox.sent !== null || this.outbox.unsent.length > 0;
  }

  private async trySending(): Promise<void> {
    try {
      await sendNext(this.wiring, this.outbox);
      this.trouble = null;
    } catch (error) {
      if (isFinal(error)) this.broken = error as Error;
      else this.trouble = error as Error;
      await new Promise((resolve) => setTimeout(resolve, this.broken ? 0 : RETRY_MS));
    }
  }
}

async function sendLeftovers(wiring: Wiring): Promise<boolean> {
  const outbox = wiring.store.read();
  try {
    while (outbox && (outbox.sent || outbox.unsent.length > 0)) if (await sendNext(wiring, outbox)) return true;
  } catch (error) {
    if (!isFinal(error) || isRefused(error, "operation_over")) throw error;
  }
  wiring.store.write(null);
  return false;
}

/** Sends what an earlier visit left, then goes on from the host's snapshot. Null if that ended the operation. */
export async function resumeRun(wiring: Wiring): Promise<OperationRun | null> {
  const { operation, host } = wiring;
  if (await sendLeftovers(wiring)) return null;
  const checkpoint = checkpointFor(operation, await host.checkpoint());
  const outbox = { startedAt: operation.startedAt, number: checkpoint?.segments ?? 0, sent: null, unsent: [] };
  if (isPlayable(operation)) return new OperationRun(openField(operation.setup, checkpoint?.world), wiring, outbox);
  // A host with other rules recalls it. If this one does not, it is the page that is out of date.
  if (await sendNext(wiring, outbox)) return null;
  throw new Refused("save_too_new");
}
