import type { PlayerState } from "../../game/kernel/definition.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import { createRandom } from "../../game/kernel/random.ts";
import type { Checkpoint } from "../../game/modes/operations/segments.ts";
import { advanceOperation } from "../../game/modes/operations/settle.ts";
import { operationsSlice } from "../../game/modes/operations/state.ts";
import { apply } from "../../game/play/apply.ts";
import { view } from "../../game/play/player.ts";
import type { GuestDevice } from "../guest/guest-host.ts";
import { endTurn } from "../guest/journal.ts";
import { readSave, requireSave, writeSave } from "../guest/save.ts";
import { yieldingRoom } from "../history/guest-history.ts";
import type { Player } from "../host.ts";
import { randomHex } from "../random.ts";
import { orRefused, Refused } from "../refused.ts";
import { parseJson } from "../storage.ts";
import type { OperationHost } from "./host.ts";

export const CHECKPOINT_KEY = "hero_operation_checkpoint";

/** A snapshot that is damaged, or left over from another save, fails this, and the operation starts again. */
function sealOf(state: PlayerState, checkpoint: Checkpoint | undefined): string {
  return hashJson([operationsSlice.read(state).current?.startedAt, checkpoint]);
}

export function createGuestOperations(device: Omit<GuestDevice, "search">, saveId?: string): OperationHost {
  function read(): { state: PlayerState; checkpoint: Checkpoint | undefined } {
    requireSave(device.storage(), saveId);
    const state = readSave(device.storage());
    if (!state) throw new Refused("operation_over");
    const stored = parseJson(device.storage().getItem(CHECKPOINT_KEY) ?? "{}") as
      | { seal?: string; checkpoint?: Checkpoint }
      | undefined;
    return { state, checkpoint: stored?.seal === sealOf(state, stored?.checkpoint) ? stored?.checkpoint : undefined };
  }

  /** A run cannot go on without its snapshot, so the battle history gives way to it as it does to the save. */
  function keep(state: PlayerState, checkpoint: Checkpoint): void {
    const [storage, text] = [device.storage(), JSON.stringify({ seal: sealOf(state, checkpoint), checkpoint })];
    try {
      yieldingRoom(storage, () => storage.setItem(CHECKPOINT_KEY, text));
    } catch {
      throw new Refused("storage_failed");
    }
    endTurn(storage);
  }

  return {
    checkpoint: () => device.exclusively(() => read().checkpoint),
    async send(segment): Promise<Player | undefined> {
      const config = await device.config();
      return device.exclusively(() => {
        const { state, checkpoint } = read();
        const context = { config, now: device.now(), random: createRandom(randomHex(32)) };
        const advance = orRefused(advanceOperation(state, checkpoint, segment, context, apply));
        if ("checkpoint" in advance) return void keep(state, advance.checkpoint);
        const storage = device.storage();
        yieldingRoom(storage, () => writeSave(storage, advance.settled.state, context.now));
        storage.removeItem(CHECKPOINT_KEY);
        return { ...view(advance.settled.state), saveId };
      });
    },
  };
}
