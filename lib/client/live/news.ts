import { useQuery } from "@tanstack/react-query";
import type { LiveNews } from "../../contract/live.ts";
import { REFRESH_MS } from "../polling.ts";
import { isRefused } from "../refused.ts";
import { callLive, type LiveCaller } from "./caller.ts";

/** A running battle's clock needs frequent polls. */
const NEWS_POLL_MS = { running: 1_000, waiting: 2_000, awaited: 2_000, ended: REFRESH_MS.idle };

/** Asks once, and again when `inBattle` changes or the tab comes back. It polls only while there is news. */
export function useLiveNews(caller: LiveCaller, inBattle: boolean): LiveNews & { isGone: boolean } {
  const { data, error } = useQuery({
    queryKey: ["live-news", caller.key, inBattle],
    queryFn: () => callLive(caller, "GET /live/news"),
    refetchInterval: ({ state }) => {
      if (!state.data) return REFRESH_MS.prompt;
      return state.data.news ? NEWS_POLL_MS[state.data.news] : false;
    },
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  return { news: data ? data.news : inBattle ? "running" : null, isGone: isRefused(error, "live_seat_gone") };
}
