import { useEffect, useEffectEvent } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useCommand } from "@/lib/client/player.ts";
import { MINUTE_MS } from "@/lib/game/kernel/time.ts";
import { type Trip, travelledMs } from "@/lib/game/modes/expedition/state.ts";

const NOTE_EVERY_MS = 10 * MINUTE_MS;

/**
 * A guest's clock can go back. The progress that they have seen is noted in the save, so that it stays, and a trip
 * last noted in the future goes on from now.
 */
export function useTripClock({ player, now }: Game, trip: Trip): void {
  const { send } = useCommand();
  const travelled = travelledMs(trip, now);
  const arrived = travelled === trip.minutes * MINUTE_MS;
  const unnoted = travelled - trip.doneMs > (arrived ? 0 : NOTE_EVERY_MS);
  const due = trip.at > now + MINUTE_MS || (unnoted && !player.account);
  const sync = useEffectEvent(() => send({ type: "expedition.syncClock" }));
  useEffect(() => {
    if (due) sync();
  }, [due]);
}
