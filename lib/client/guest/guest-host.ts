import { apply, loadCommand } from "../../game/apply.ts";
import type { Config } from "../../game/config.ts";
import type { Context } from "../../game/core/command.ts";
import { createRandom } from "../../game/core/random.ts";
import { newPlayer } from "../../game/new-player.ts";
import { unplayablePart } from "../../game/playable.ts";
import { type PlayerState, view } from "../../game/player.ts";
import type { GameHost, Outcome, Player } from "../host.ts";
import { randomHex } from "../random.ts";
import { orThrow, Refused } from "../refused.ts";
import { type KeyValueStore, readSave, writeSave } from "./save.ts";

export interface GuestDevice {
  storage(): KeyValueStore;
  config(): Promise<Config>;
  now(): number;
  /** Keeps other tabs out while `work` reads and writes the save. */
  exclusively<T>(work: () => T): Promise<T>;
}

/** Every command starts from what is stored, never from what this tab last saw, so tabs cannot overwrite each other. */
export function createGuestHost(device: GuestDevice): GameHost {
  const contextWith = (config: Config): Context => ({ config, now: device.now(), random: createRandom(randomHex(32)) });

  /** A save can be well formed and still hold what no play leads to, which would crash a screen later. */
  function readPlayable(): PlayerState | undefined {
    const saved = readSave(device.storage());
    const field = saved && unplayablePart(saved);
    if (field) throw new Refused("save_damaged", { field });
    return saved;
  }

  function readOrBegin(context: Context): PlayerState {
    const saved = readPlayable();
    if (saved) return saved;
    const { state } = newPlayer(context);
    writeSave(device.storage(), state, context.now);
    return state;
  }

  return {
    async load(): Promise<Player> {
      const saved = await device.exclusively(() => readPlayable());
      if (saved) return view(saved);
      const context = contextWith(await device.config());
      return view(await device.exclusively(() => readOrBegin(context)));
    },
    async send(command): Promise<Outcome> {
      const loaded = orThrow(await loadCommand(command));
      const config = await device.config();
      return device.exclusively(() => {
        const context = contextWith(config);
        const { state, events } = orThrow(apply(readOrBegin(context), loaded, context));
        writeSave(device.storage(), state, context.now);
        return { events, player: view(state) };
      });
    },
  };
}
