import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { isRefusal } from "../../game/kernel/refusal.ts";
import type { Heading } from "../../game/modes/rpg/grid.ts";
import { type Journey, rpgSlice } from "../../game/modes/rpg/state.ts";
import { type Stepped, step } from "../../game/modes/rpg/step.ts";
import type { Player } from "../host.ts";
import { useCommand } from "../player.ts";
import { isRefused, Refused } from "../refused.ts";
import { follow, footprint, keepTrail, keptTrail, nextBatch, type TrailStep } from "./trail.ts";

/** Plain steps gather for this long, so that a walk is a few commands and not one a tile. */
const GATHER_MS = 1500;
const RETRY_MS = 3000;

export interface WalkedJourney {
  /** What the screen shows, which runs ahead of the host's. */
  journey: Journey;
  /** The host has every step, so a fight can be asked for. */
  confirmed: boolean;
  /** A chest, a talk or a gate is among the steps that it lacks. Leaving the chapter now would undo that. */
  hasNews: boolean;
  error: Error | null;
  /** Nothing comes back from a step that the rules refuse. */
  take(direction: Heading): Stepped | undefined;
}

/** Steps that had no verdict are sent again. Ones that the host turned down are taken back. */
function isFinal(error: Error | null): boolean {
  return (
    error instanceof Refused &&
    !isRefused(error, "unconfirmed", "earlier_unconfirmed", "offline", "unavailable", "rpg_out_of_step")
  );
}

/** Walks at once, and tells the host in batches. With `hurry` no step waits. Mount it anew for another player. */
export function useJourney(player: Player, hurry: boolean): WalkedJourney {
  const accountId = player.account?.id;
  const hosted = rpgSlice.read(player);
  const [trail, setTrail] = useState(() => keptTrail(accountId));
  const { journey, ahead } = useMemo(() => follow(hosted, trail), [hosted, trail]);
  const { send, busy, error } = useCommand();

  function lay(prints: TrailStep[]): void {
    setTrail(prints);
    keepTrail(accountId, prints);
  }

  function take(direction: Heading): Stepped | undefined {
    const stepped = step(journey, direction);
    if (isRefusal(stepped)) return undefined;
    lay([...ahead, footprint(journey, direction)]);
    return stepped;
  }

  const sendBatch = useEffectEvent(async () => {
    const batch = nextBatch(ahead);
    if (batch) await send(batch);
  });
  const takeBack = useEffectEvent(() => lay([]));

  const waiting = ahead.length > 0;
  const hasNews = journey.done !== hosted.done || journey.chapter !== hosted.chapter;
  const delay = error && !isFinal(error) ? RETRY_MS : hurry || hasNews ? 0 : GATHER_MS;
  // A guest's host can answer before `busy` is ever seen, so its answers set the next timer too.
  useEffect(() => {
    if (!waiting || busy) return;
    const timer = setTimeout(sendBatch, delay);
    return () => clearTimeout(timer);
  }, [waiting, busy, delay, hosted.stepCount, error]);

  useEffect(() => {
    if (isFinal(error)) takeBack();
  }, [error]);

  return { journey, confirmed: !waiting, hasNews, error, take };
}
