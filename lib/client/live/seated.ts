// All that the lobby knows of a guest's seat. The rest is in seat.ts.
import type { Player } from "../host.ts";
import { readOptionalJson } from "../storage.ts";

export const SEAT_KEY = "hero_live_seat";

/** The seat is the device's, so it stays with someone who signs up during its battle. */
export function withSeat(player: Player): Player {
  const seat = readOptionalJson("localStorage", SEAT_KEY) as Pick<Player, "seatedUntil"> | null | undefined;
  return { ...player, seatedUntil: seat?.seatedUntil };
}
