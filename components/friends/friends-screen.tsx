"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useEffect } from "react";
import { useFriends } from "@/lib/client/friends/queries.ts";
import { forgetFriendsReturn } from "@/lib/client/friends/return.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { CODE_PARAM, friendsPath, LONGEST_PASTE } from "@/lib/contract/friend-code.ts";
import { friendMessages as m } from "@/lib/i18n/friends/messages.ts";
import { friendsName } from "@/lib/i18n/friends/title.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../shell/with-game.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle, Panel } from "../ui/panel.tsx";
import { AddPanel } from "./add-panel.tsx";
import { BoardPanel } from "./board-panel.tsx";
import { CodeOwnerRow } from "./code-owner-row.tsx";
import { ListPanel } from "./list-panel.tsx";
import { RequestsPanel } from "./requests-panel.tsx";
import { SignUpPanel } from "./sign-up-panel.tsx";

const COLUMN = "grid grid-cols-1 gap-[inherit]";

function AccountFriends({ game, accountId, code }: { game: Game; accountId: string; code: string | null }): ReactNode {
  const t = useTranslate();
  const { data: view, error, refetch } = useFriends(accountId, game.player.standing?.friends);
  useEffect(forgetFriendsReturn, []);
  if (!view && !error) return <Loading />;
  if (!view)
    return (
      <>
        <ErrorNotice error={error} />
        <p className="text-[13px] text-body">{t(m.unreachable)}</p>
        <Button onClick={() => refetch()}>{t(frameMessages.retry)}</Button>
      </>
    );

  const props = { game, accountId, view };
  const close = (
    <Button onClick={() => window.history.replaceState(null, "", friendsPath())}>{t(frameMessages.close)}</Button>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
      <div className={COLUMN}>
        {error && <Notice tone="warning">{t(m.stale)}</Notice>}
        {code && (
          <Panel title={t(m.link)} aside={close}>
            <CodeOwnerRow {...props} code={code} />
          </Panel>
        )}
        {!game.player.nickname && !game.player.standing?.nicknameLock && (
          <ButtonLink href="/settings">{t(m.unnamed)} &gt;</ButtonLink>
        )}
        <RequestsPanel {...props} list="received" />
        <ListPanel {...props} isStale={Boolean(error)} />
      </div>
      <div className={COLUMN}>
        {view.friends.length > 0 && <BoardPanel {...props} />}
        <AddPanel {...props} />
        <RequestsPanel {...props} list="sent" />
      </div>
    </div>
  );
}

function FriendsPage(game: Game): ReactNode {
  const t = useTranslate();
  const code = useSearchParams().get(CODE_PARAM)?.slice(0, LONGEST_PASTE) || null;
  const { account } = game.player;
  return (
    <>
      <PageTitle>{t(friendsName)}</PageTitle>
      {account ? <AccountFriends game={game} accountId={account.id} code={code} /> : <SignUpPanel code={code} />}
    </>
  );
}

export function FriendsScreen(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <WithGame screen={FriendsPage} />
    </Suspense>
  );
}
