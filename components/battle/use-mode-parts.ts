import { useQuery } from "@tanstack/react-query";
import type { BattleMode } from "@/lib/game/systems/battle/state.ts";
import type { ModeParts } from "./mode-parts.ts";
import { BATTLE_PARTS } from "./parts.generated.ts";

const PARTS: Partial<Record<BattleMode, () => Promise<{ default: ModeParts }>>> = BATTLE_PARTS;

/** A battle downloads its own mode's parts and no other's. */
export function useModeParts(mode: BattleMode): { parts: ModeParts | undefined; error: Error | null } {
  const { data, error } = useQuery({
    queryKey: ["battle-parts", mode],
    queryFn: async () => ({ parts: (await PARTS[mode]?.())?.default }),
    staleTime: Infinity,
    gcTime: Infinity,
  });
  return { parts: data?.parts, error };
}
