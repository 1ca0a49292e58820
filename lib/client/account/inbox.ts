import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  useInfiniteQuery,
  useMutation,
} from "@tanstack/react-query";
import { useEffect } from "react";
import type { CommandResult } from "../../server/contract/game.ts";
import type { InboxEntry } from "../../server/contract/mail.ts";
import type { Page } from "../../server/contract/paging.ts";
import { playerQuery } from "../player.ts";
import { queryClient } from "../query-client.ts";
import { callApi } from "./api.ts";

const PAGE_SIZE = 20;

function refreshInbox(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["inbox"] });
}

/** The player's poll brings `unread`, and the inbox is read again whenever that moves. */
export function useInbox(accountId: string, unread: number): UseInfiniteQueryResult<InfiniteData<Page<InboxEntry>>> {
  useEffect(() => void refreshInbox(), [unread]);
  return useInfiniteQuery({
    queryKey: ["inbox", accountId],
    queryFn: ({ pageParam }) =>
      callApi<Page<InboxEntry>>(`/inbox?limit=${PAGE_SIZE}${pageParam ? `&before=${pageParam}` : ""}`),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
  });
}

export function useClaim(): UseMutationResult<CommandResult, Error, number> {
  return useMutation({
    mutationFn: (id) => callApi<CommandResult>(`/inbox/${id}/claim`, { body: {} }),
    onSuccess: ({ player }) => queryClient.setQueryData(playerQuery.queryKey, player),
    onSettled: refreshInbox,
  });
}
