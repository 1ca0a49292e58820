import { useQuery } from "@tanstack/react-query";
import type { LiveNews } from "../../contract/live.ts";
import { callAs } from "../account/api.ts";

/** A running battle's clock needs frequent polls. */
const POLL_MS = { running: 1_000, waiting: 2_000, awaited: 2_000, ended: 5_000 };
const RETRY_MS = 5_000;

/** Asks once, and again when `inBattle` changes or the tab comes back. It polls only while there is news. */
export function useLiveNews(accountId: string, inBattle: boolean): LiveNews["news"] {
  const { data } = useQuery({
    queryKey: ["live-news", accountId, inBattle],
    queryFn: () => callAs(accountId, "GET /live/news"),
    refetchInterval: ({ state }) => {
      if (!state.data) return RETRY_MS;
      return state.data.news ? POLL_MS[state.data.news] : false;
    },
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  return data ? data.news : inBattle ? "running" : null;
}
