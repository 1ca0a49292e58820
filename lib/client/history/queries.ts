import { type UseQueryResult, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import type { PastBattle } from "../../contract/history.ts";
import type { Page } from "../../contract/paging.ts";
import type { BattleMode, Rival } from "../../game/systems/battle/state.ts";
import type { Finished } from "../../game/systems/review/replay.ts";
import { callApi } from "../account/api.ts";
import type { OwnList } from "../fairness/queries.ts";
import { browserDevice } from "../guest/device.ts";
import type { Player } from "../host.ts";
import { playerQuery } from "../player.ts";
import { readGuestHistory } from "./guest-history.ts";

const PAGE_SIZE = 10;

export async function readHistoryPage({ account }: Player, limit: number, before?: number): Promise<Page<PastBattle>> {
  if (account) return callApi("GET /player/battles", { query: { limit, before: before || undefined } });
  const kept = await browserDevice.exclusively(() => readGuestHistory(browserDevice.storage()));
  const rest = kept.filter(({ id }) => !before || id < before);
  return { items: rest.slice(0, limit), next: (rest.length > limit && rest[limit - 1]?.id) || null };
}

/** Its key is under the player's, so it refreshes when another tab saves. */
export function useHistory(player: Player, pageSize = PAGE_SIZE): OwnList<PastBattle> {
  return useInfiniteQuery({
    queryKey: [...playerQuery.queryKey, "history", player.account?.id, pageSize],
    queryFn: ({ pageParam }) => readHistoryPage(player, pageSize, pageParam),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
    gcTime: 0,
  });
}

export type OwnBattle = Finished & { mode: BattleMode; rival: Rival };

async function readLatest(player: Player): Promise<OwnBattle | null> {
  const { battle, account } = player;
  const inState = battle?.result
    ? { replay: battle, outcome: battle.result.outcome, mode: battle.mode, rival: battle.rival }
    : null;
  try {
    const [latest] = (await readHistoryPage(player, 1)).items;
    // A guest's history may have missed a battle, and the state has no live ones.
    return (account || latest?.mode === "live" ? latest : inState) ?? latest ?? inState;
  } catch (error) {
    if (inState) return inState;
    throw error;
  }
}

/** The battle that had ended last when the screen opened. Null if there is none. */
export function useLatestBattle(player: Player): UseQueryResult<OwnBattle | null> {
  return useQuery({
    queryKey: ["latest-battle", player.account?.id],
    queryFn: () => readLatest(player),
    staleTime: Infinity,
    gcTime: 0,
  });
}
