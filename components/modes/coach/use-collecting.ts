import { useEffect, useEffectEvent } from "react";
import { useMistakes } from "@/lib/client/coach/mistakes.ts";
import type { Game } from "@/lib/client/game.ts";
import { useCommand } from "@/lib/client/player.ts";
import { newDrills, roomIn } from "@/lib/game/modes/coach/drills.ts";
import { coachSlice } from "@/lib/game/modes/coach/state.ts";

export interface Collecting {
  busy: boolean;
  error: Error | null;
  retry(): void;
}

/** Makes drills of the mistakes in the player's recent battles, while there is room. Only new ones cost a command. */
export function useCollecting({ player, config }: Game): Collecting {
  const { send, busy, error } = useCommand();
  const book = coachSlice.read(player);
  const mistakes = useMistakes(player, roomIn(book, config) > 0);
  const codes = newDrills(book, config, mistakes.data ?? []);
  const collect = (): void => void send({ type: "coach.collect", codes });
  const collectNew = useEffectEvent(collect);
  const wanted = codes.join();
  useEffect(() => {
    if (wanted) collectNew();
  }, [wanted]);
  return {
    busy: mistakes.isLoading || busy || Boolean(wanted && !error),
    error: mistakes.error ?? (wanted ? error : null),
    retry: () => (mistakes.error ? void mistakes.refetch() : collect()),
  };
}
