import type { ReactNode } from "react";
import { useAskFriend, useCodeOwner } from "@/lib/client/friends/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { isUnanswered } from "@/lib/client/refused.ts";
import { friendMessages as m } from "@/lib/i18n/friends/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { AskButton } from "./ask-button.tsx";
import type { FriendsProps } from "./friends-props.ts";
import { PlayerRow, PlayerRows } from "./player-row.tsx";

/** Whose code it is, before anything is sent to them. */
export function CodeOwnerRow({ game, accountId, view, code }: FriendsProps & { code: string }): ReactNode {
  const t = useTranslate();
  const { data: found, error, refetch } = useCodeOwner(accountId, code, view);
  const ask = useAskFriend(accountId);
  if (error)
    return (
      <>
        <ErrorNotice error={error} />
        {isUnanswered(error) && <Button onClick={() => refetch()}>{t(frameMessages.retry)}</Button>}
      </>
    );
  if (!found) return <p className="text-mute">{t(frameMessages.loading)}</p>;
  const seen = { place: "code", key: found.handle } as const;
  return (
    <>
      <PlayerRows>
        <PlayerRow config={game.config} face={found} seen={seen} error={ask.error}>
          <AskButton ask={ask} seen={seen} relation={found.relation} look="primary" />
        </PlayerRow>
      </PlayerRows>
      {found.relation !== "friends" && <p className="text-xs text-mute">{t(m.asking)}</p>}
    </>
  );
}
