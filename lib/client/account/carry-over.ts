import { useQuery } from "@tanstack/react-query";
import type { GuestSave } from "../../game/play/carry-over.ts";
import { guestGameSchema } from "../../game/systems/carry-over/guest.ts";
import { browserDevice } from "../guest/device.ts";
import { readSave } from "../guest/save.ts";
import { readGuestHistory } from "../history/guest-history.ts";

function readPlayedGame(): GuestSave | null {
  const storage = browserDevice.storage();
  const save = readSave(storage);
  const history = readGuestHistory(storage);
  // A live battle changes nothing in the save.
  return save && (save.version > 0 || history.length > 0) ? { guest: guestGameSchema.parse(save), history } : null;
}

/** This browser's guest game, if it has been played at all and can be read. */
export function playedGuestGame(): Promise<GuestSave | null> {
  return browserDevice.exclusively(readPlayedGame).catch(() => null);
}

export function usePlayedGuestGame(): GuestSave | null | undefined {
  return useQuery({ queryKey: ["guest-game"], queryFn: playedGuestGame, gcTime: 0 }).data;
}
