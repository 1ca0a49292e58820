import type { ReactNode } from "react";
import { callAs } from "@/lib/client/account/api.ts";
import { useAskFriend, useFriendsChange } from "@/lib/client/friends/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { friendMessages as m } from "@/lib/i18n/friends/messages.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import type { FriendsProps } from "./friends-props.ts";
import { PlayerRow, PlayerRows } from "./player-row.tsx";

export function RequestsPanel({
  game,
  accountId,
  view,
  list,
}: FriendsProps & { list: "received" | "sent" }): ReactNode {
  const t = useTranslate();
  const ask = useAskFriend(accountId);
  const change = useFriendsChange(accountId);
  const busy = ask.isPending || change.isPending;
  const isReceived = list === "received";
  const dismiss = (id: number): void =>
    change.mutate(() => callAs(accountId, "POST /friends/requests/{id}/dismiss", { params: { id }, body: {} }));
  if (view[list].length === 0) return null;
  return (
    <Panel title={t(m[list])}>
      <PlayerRows>
        {view[list].map((request) => {
          const seen = { place: "friend", key: request.id } as const;
          return (
            <PlayerRow
              key={request.id}
              config={game.config}
              face={request}
              seen={seen}
              error={ask.variables?.key === request.id ? ask.error : null}
            >
              {isReceived && (
                <Button look="primary" disabled={busy} onClick={() => ask.mutate(seen)}>
                  {t(m.accept)}
                </Button>
              )}
              <Button disabled={busy} onClick={() => dismiss(request.id)}>
                {t(isReceived ? m.decline : m.withdraw)}
              </Button>
            </PlayerRow>
          );
        })}
      </PlayerRows>
      <ErrorNotice error={change.error} />
      {isReceived && <p className="text-xs text-mute">{t(m.consent)}</p>}
    </Panel>
  );
}
