import type { ReactNode } from "react";
import { useAskFriend, useRivalRelation } from "@/lib/client/friends/queries.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { AskButton } from "./ask-button.tsx";

/** Among the buttons of a live result. It is not there for a rival who is a friend already, blocked or gone. */
export function AddRival({ accountId, matchId }: { accountId: string; matchId: number }): ReactNode {
  const relation = useRivalRelation(accountId, matchId);
  const ask = useAskFriend(accountId);
  if (!relation || (relation === "friends" && ask.isIdle)) return null;
  return (
    <>
      <AskButton ask={ask} seen={{ place: "live", key: matchId }} relation={relation} />
      {ask.error && (
        <div className="order-last w-full">
          <ErrorNotice error={ask.error} />
        </div>
      )}
    </>
  );
}
