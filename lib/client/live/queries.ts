import { type QueryState, replaceEqualDeep, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { RouteInput, RouteName } from "../../contract/api.ts";
import type { EmoteChoice, Inviter, LiveMove, LiveView } from "../../contract/live.ts";
import type { SentEmote } from "../../game/modes/live/emotes.ts";
import { callApi } from "../account/api.ts";
import { queryClient } from "../query-client.ts";
import { isRefused, isUnanswered, Refused } from "../refused.ts";
import { refreshPlayer } from "../shown-player.ts";
import { callLive, type LiveCaller } from "./caller.ts";
import { isInvitation } from "./invitation.ts";
import { LIVE_TIMEOUT_MS, pauseAfter, pollLive, type TaggedView, withTag } from "./poll.ts";

export const RETRIES = 3;
const RETRY_DELAY_MS = 500;

/** Answers can overtake each other, and a battle never goes backwards. */
function newest(shown: LiveView | undefined, arrived: LiveView): LiveView {
  const [was, is] = [shown?.match, arrived.match];
  const behind = was && was.id === is?.id && was.replay.moves.length > is.replay.moves.length;
  return shown && behind ? shown : replaceEqualDeep(shown, arrived);
}

function lastAnswer(state: QueryState<TaggedView> | undefined): TaggedView | undefined {
  return state?.error ? undefined : state?.data;
}

/** A player who has left the page must not be paired in the seconds before the server misses them. */
function giveUpPlace(caller: LiveCaller, view: LiveView | undefined): void {
  // `useLiveNews` tells of a friend or a rematch. Leaving would also put the result away, and end a guest's seat.
  if (view?.offer?.kind === "queue")
    callLive(caller, "POST /live/leave", { body: {}, keepalive: true }).catch(() => {});
}

type ActionRoute = Exclude<Extract<RouteName, `POST /live/${string}`>, `${string}/${"emotes" | "claim"}`>;

interface Action<Answer = LiveView> {
  request(): Promise<Answer>;
  retries: number;
}

/** No live request does anything twice. The query library's own retries would pause in a hidden tab. */
export async function post<Answer>({ request, retries }: Action<Answer>, onRetry?: () => void): Promise<Answer> {
  for (let tried = 0; ; tried++) {
    try {
      return await request();
    } catch (error) {
      if (tried >= retries || !(isUnanswered(error) || isRefused(error, "rate_limited"))) throw error;
    }
    onRetry?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  }
}

export interface Live {
  caller: LiveCaller;
  view: LiveView | undefined;
  /** Of the last poll. */
  pollError: Error | null;
  /** Nothing comes back if the action failed, and `error` then says why. */
  act<Name extends ActionRoute>(route: Name, input: RouteInput<Name>): Promise<LiveView | undefined>;
  /** Goes on sending until the server has taken or refused the move. */
  move(matchId: number, move: LiveMove): Promise<LiveView | undefined>;
  /** Goes beside the other requests, so it sets neither `busy` nor `error`. Nothing comes back if it failed. */
  emote(matchId: number, choice: EmoteChoice): Promise<SentEmote | undefined>;
  /** The last request has had no answer, and is being sent again. */
  resending: boolean;
  busy: boolean;
  error: Error | null;
}

/** Polls for as long as it is mounted, also in a hidden tab. Mount it once. */
export function useLive(caller: LiveCaller): Live {
  const queryKey = ["live", caller.key];
  const { data: view, error: pollError } = useQuery({
    queryKey,
    queryFn: ({ signal }) => pollLive(caller, lastAnswer(queryClient.getQueryState<TaggedView>(queryKey)), signal),
    structuralSharing: (shown, arrived) => newest(shown as LiveView | undefined, arrived as LiveView),
    refetchInterval: ({ state }) => state.fetchStatus === "idle" && pauseAfter(lastAnswer(state)),
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  const [resending, setResending] = useState(false);
  const left = useRef(false);
  const { mutateAsync, isPending, error, reset } = useMutation({
    mutationFn: (action: Action) => post(action, () => setResending(true)).finally(() => setResending(false)),
    async onSuccess(answer) {
      if (left.current) return giveUpPlace(caller, answer);
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, answer);
    },
    onError: () => void queryClient.invalidateQueries({ queryKey }),
  });

  const match = view?.match;
  const settledId = match?.result && match.id;
  const runningId = !match?.result && match?.id;
  useEffect(() => {
    if (runningId || settledId) refreshPlayer();
  }, [runningId, settledId]);
  // A refusal is no news once the battle has moved on.
  useEffect(reset, [match?.id, match?.replay.moves.length, settledId]);

  // A link unmounts the page. A reload, a closed tab or a link that loads a new document only hides it.
  useEffect(() => {
    const leave = (): void => giveUpPlace(caller, queryClient.getQueryData(["live", caller.key]));
    left.current = false;
    addEventListener("pagehide", leave);
    return () => {
      left.current = true;
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [caller.key]);

  function send(route: ActionRoute, input: RouteInput<ActionRoute>, retries: number): Promise<LiveView | undefined> {
    const request = (): Promise<LiveView> =>
      callLive(caller, route, { ...input, timeoutMs: LIVE_TIMEOUT_MS, complete: withTag });
    return mutateAsync({ request, retries }).catch(() => undefined);
  }
  function emote(id: number, body: EmoteChoice): Promise<SentEmote | undefined> {
    const request = (): Promise<SentEmote> =>
      callLive(caller, "POST /live/matches/{id}/emotes", { params: { id }, body, timeoutMs: LIVE_TIMEOUT_MS });
    return post({ request, retries: RETRIES }).catch(() => undefined);
  }
  return {
    caller,
    view,
    pollError,
    act: (route: ActionRoute, input: RouteInput<ActionRoute>) => send(route, input, RETRIES),
    move: (id, body) => send("POST /live/matches/{id}/moves", { params: { id }, body }, Infinity),
    emote,
    resending,
    busy: isPending,
    error,
  };
}

export function useInviter(code: string): UseQueryResult<Inviter> {
  return useQuery({
    queryKey: ["live-inviter", code],
    queryFn: () => {
      if (!isInvitation(code)) throw new Refused("live_invitation_gone");
      return callApi("GET /live/invitations/{code}", { params: { code } });
    },
    gcTime: 0,
  });
}
