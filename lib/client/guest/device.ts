import { configQuery } from "../config.ts";
import { queryClient } from "../query-client.ts";
import { Refused } from "../refused.ts";
import type { GuestDevice } from "./guest-host.ts";
import { withSaveLock } from "./lock.ts";
import { noteGuestVisit } from "./visit.ts";

function storage(): Storage {
  try {
    return window.localStorage;
  } catch {
    throw new Refused("storage_failed");
  }
}

export const browserDevice: GuestDevice = {
  storage,
  config: () => queryClient.ensureQueryData(configQuery),
  now: () => Date.now(),
  visit: noteGuestVisit,
  search: async (...question) => (await import("../solver/search.ts")).searchInWorker(...question),
  async exclusively<T>(work: () => T): Promise<T> {
    if (navigator.locks) return withSaveLock(storage(), work);
    return (await import("./plain-http-lock.ts")).withPlainHttpLock(storage(), work);
  },
};
