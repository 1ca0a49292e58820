import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { Inviter } from "../../contract/live.ts";
import { REFRESH_MS } from "../polling.ts";
import { isRefused, isUnanswered, Refused } from "../refused.ts";
import { callLive, callOpenly } from "./caller.ts";
import { isInvitation } from "./invitation.ts";
import { isWaiting, LIVE_TIMEOUT_MS } from "./poll.ts";
import { post, RETRIES } from "./queries.ts";
import { askedSeat, callerOf, openSeat, prepareSeat } from "./seat.ts";

/** A request for the seat may have got through although its answer did not. */
async function resumeSeat(code: string): Promise<void> {
  const seat = askedSeat(code);
  if (!seat || seat.seatedUntil !== undefined) return;
  try {
    const view = await callLive(callerOf(seat), "GET /live");
    if (isWaiting(view) && view.match?.id !== (seat.filed?.id ?? null)) openSeat(seat);
  } catch (error) {
    if (!isRefused(error, "live_seat_gone")) throw error;
  }
}

/** Who invites this guest. `purpose` keeps a waiting guest's answer apart from the one that offers the seat. */
export function useGuestInviter(code: string, purpose: "to accept" | "waiting"): UseQueryResult<Inviter> {
  return useQuery({
    queryKey: ["guest-inviter", code, purpose],
    async queryFn() {
      if (!isInvitation(code)) throw new Refused("live_invitation_gone");
      if (purpose === "to accept") await resumeSeat(code);
      return callOpenly("GET /live/invitations/{code}/seat", { params: { code } });
    },
    refetchInterval: ({ state: { error } }) =>
      (isUnanswered(error) || isRefused(error, "maintenance")) && REFRESH_MS.prompt,
    gcTime: 0,
  });
}

/** It is given the guest's deck. */
export function useTakeSeat(code: string): UseMutationResult<void, Error, number[]> {
  return useMutation({
    async mutationFn(deck) {
      const seat = prepareSeat(code);
      const order = { params: { code }, body: { secret: seat.secret, deck }, timeoutMs: LIVE_TIMEOUT_MS };
      await post({ request: () => callOpenly("POST /live/invitations/{code}/seat", order), retries: RETRIES });
      openSeat(seat);
    },
  });
}
