import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { InvitationTerms } from "../../contract/live.ts";
import { callAs } from "../account/api.ts";
import { livePath } from "../live/invitation.ts";
import { queryClient } from "../query-client.ts";
import { refreshPlayer } from "../shown-player.ts";
import { refreshFriends } from "./queries.ts";

function useGoLive(): (code?: string) => void {
  const router = useRouter();
  return (code) => {
    refreshPlayer();
    // The live page may be the one that is open.
    void queryClient.invalidateQueries({ queryKey: ["live"] });
    router.push(livePath(code));
  };
}

export function useInviteFriend(
  accountId: string,
): UseMutationResult<unknown, Error, InvitationTerms & { friend: number }> {
  const goLive = useGoLive();
  return useMutation({
    mutationFn: (body) => callAs(accountId, "POST /live/invitations", { body }),
    onSuccess: () => goLive(),
    onError: () => void refreshFriends(),
  });
}

/** If it fails, the invitation's own page says why, and leads to the deck builder where that helps. */
export function useJoinFriend(accountId: string): UseMutationResult<unknown, Error, string> {
  const goLive = useGoLive();
  return useMutation({
    mutationFn: (code) => callAs(accountId, "POST /live/invitations/{code}/accept", { params: { code }, body: {} }),
    onSettled: (_view, error, code) => goLive(error ? code : undefined),
  });
}
