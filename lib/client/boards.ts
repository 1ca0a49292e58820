import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { BoardEntry, OwnPlace } from "../contract/boards.ts";
import type { Page } from "../contract/paging.ts";
import { callApi } from "./account/api.ts";
import type { Player } from "./host.ts";
import { API_PATH, fetchJson } from "./http.ts";

const PAGE_SIZE = 20;

/** `before` is the page above's `next`, and nothing for the top. */
export function useBoardPage(board: string, before: number | undefined): UseQueryResult<Page<BoardEntry>> {
  return useQuery({
    queryKey: ["board", board, before],
    queryFn: () => fetchJson(`${API_PATH}/rankings/${board}?limit=${PAGE_SIZE}${before ? `&before=${before}` : ""}`),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useOwnPlace(board: string, player: Player | undefined): BoardEntry | null | undefined {
  const accountId = player?.account?.id;
  return useQuery({
    queryKey: ["own-place", board, accountId],
    queryFn: () => callApi<OwnPlace>(`/rankings/${board}/me`),
    enabled: accountId !== undefined,
    staleTime: 0,
  }).data?.entry;
}
