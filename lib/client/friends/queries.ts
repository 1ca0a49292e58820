import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Acquaintance, CodeOwner, FriendsView, Relation } from "../../contract/friends.ts";
import type { Restrictions } from "../../contract/game.ts";
import { callAs } from "../account/api.ts";
import { REFRESH_MS } from "../polling.ts";
import { queryClient } from "../query-client.ts";
import { refreshPlayer } from "../shown-player.ts";
import { useAttention } from "./attention.ts";

export const FRIENDS_KEY = ["friends"];

export function refreshFriends(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: FRIENDS_KEY });
}

/** Asks again whenever `news` changes. */
export function useFriends(accountId: string, news: Restrictions["friends"]): UseQueryResult<FriendsView> {
  const query = useQuery({
    queryKey: [...FRIENDS_KEY, accountId],
    queryFn: () => callAs(accountId, "GET /friends"),
    refetchInterval: useAttention() ? REFRESH_MS.prompt : REFRESH_MS.idle,
    gcTime: 0,
  });
  useEffect(() => void query.refetch({ cancelRefetch: false }), [news]);
  // Other pages must not tell of requests that this one has shown.
  const hasSeenNew = Boolean(news?.requests && query.data);
  useEffect(() => {
    if (hasSeenNew) refreshPlayer();
  }, [hasSeenNew, query.dataUpdatedAt]);
  return query;
}

/** `ask` answers with the list as it leaves it. */
export function useFriendsChange(accountId: string): UseMutationResult<FriendsView, Error, () => Promise<FriendsView>> {
  return useMutation({
    mutationFn: (ask) => ask(),
    async onSuccess(view) {
      const queryKey = [...FRIENDS_KEY, accountId];
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, view);
      refreshPlayer();
    },
    // The answer may have been lost after the change was made.
    onError: () => void refreshFriends(),
  });
}

/** Asks again when `view` changes, since the two may then stand otherwise. */
export function useCodeOwner(accountId: string, code: string, view: FriendsView): UseQueryResult<CodeOwner> {
  const query = useQuery({
    queryKey: [...FRIENDS_KEY, "code", accountId, code],
    queryFn: () => callAs(accountId, "POST /friends/search", { body: { code } }),
    // A wrong code counts against the player each time.
    enabled: ({ state }) => state.status !== "error",
    gcTime: 0,
  });
  useEffect(() => {
    if (query.isSuccess) void query.refetch({ cancelRefetch: false });
  }, [view]);
  return query;
}

/** It asks again while the rival may be answering. */
export function useRivalRelation(accountId: string, matchId: number): Relation | undefined {
  const isWatched = useAttention();
  const { data, error } = useQuery({
    queryKey: [...FRIENDS_KEY, "rival", accountId, matchId],
    queryFn: () => callAs(accountId, "GET /friends/rivals/{id}", { params: { id: matchId } }),
    refetchInterval: ({ state }) => isWatched && state.data?.relation !== "friends" && REFRESH_MS.prompt,
    gcTime: 0,
  });
  return error ? undefined : data?.relation;
}

export function useAskFriend(accountId: string): UseMutationResult<unknown, Error, Acquaintance> {
  return useMutation({
    mutationFn: (seen) => callAs(accountId, "POST /friends/requests", { body: { seen } }),
    onSettled() {
      refreshPlayer();
      return refreshFriends();
    },
  });
}
