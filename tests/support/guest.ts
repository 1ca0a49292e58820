import { createGuestHost, type GuestDevice } from "../../lib/client/guest/guest-host.ts";
import { bestMove } from "../../lib/game/engine/opponent.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { NOW } from "./game.ts";

/** `failWrite` stands for a quota that is reached, or a tab that dies, at that write. */
export function memoryStorage() {
  const items = new Map<string, string>();
  const storage = {
    items,
    failWrite: (_key: string) => false,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (storage.failWrite(key)) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
  };
  return storage;
}

export function guestDevice(storage: ReturnType<typeof memoryStorage>, config: () => Config, now = () => NOW) {
  return {
    search: async (position, exact) => bestMove(position, exact),
    storage: () => storage,
    config: async () => config(),
    now,
    exclusively: async (work) => work(),
  } satisfies GuestDevice;
}

export function guestTab(...device: Parameters<typeof guestDevice>) {
  return createGuestHost(guestDevice(...device));
}
