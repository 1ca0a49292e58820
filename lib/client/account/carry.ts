import { useQuery } from "@tanstack/react-query";
import { type GuestGame, guestGameSchema } from "../../game/carry/plan.ts";
import { browserDevice } from "../guest/device.ts";
import { readSave } from "../guest/save.ts";
import type { Player } from "../host.ts";

/** This browser's guest game, if it has been played at all and can be read. */
export async function playedGuestGame(): Promise<GuestGame | null> {
  const save = await browserDevice.exclusively(() => readSave(browserDevice.storage())).catch(() => undefined);
  return save && save.version > 0 ? guestGameSchema.parse(save) : null;
}

/** The guest game that this player could still carry into their account. */
export function useCarriableGame({ account, welcome }: Player): GuestGame | undefined {
  const enabled = Boolean(account && welcome);
  const { data } = useQuery({ queryKey: ["guest-game"], queryFn: playedGuestGame, enabled, gcTime: 0 });
  return (enabled && data) || undefined;
}
