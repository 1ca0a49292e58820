import { type ReactNode, useState } from "react";
import { callAs } from "@/lib/client/account/api.ts";
import { useInviteFriend, useJoinFriend } from "@/lib/client/friends/invitations.ts";
import { useFriendsChange } from "@/lib/client/friends/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Friend } from "@/lib/contract/friends.ts";
import { isOfferOpen } from "@/lib/game/modes/live/offers.ts";
import { friendMessages as m, presenceNames } from "@/lib/i18n/friends/messages.ts";
import { friendNewsMessages } from "@/lib/i18n/friends/news.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages } from "@/lib/i18n/live/messages.ts";
import { FormatPicker, usePickedFormat } from "../formats/format-picker.tsx";
import { HandsChoice, useChosenHands } from "../modes/live/invite-panel.tsx";
import { nameOf } from "../modes/live/versus.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { ADD_PANEL_ID } from "./add-panel.tsx";
import type { FriendsProps } from "./friends-props.ts";
import { PlayerRow, PlayerRows } from "./player-row.tsx";

const PRESENCE_LOOKS = {
  online: { mark: "●", look: "font-bold text-success-deep" },
  playing: { mark: "◆", look: "font-bold text-warning-deep" },
  offline: { mark: "○", look: "text-mute" },
};

function Facts({ friend: { presence, record }, isStale }: { friend: Friend; isStale: boolean }): ReactNode {
  const t = useTranslate();
  const { mark, look } = PRESENCE_LOOKS[presence];
  return (
    <>
      {!isStale && (
        <span className={look}>
          <span aria-hidden>{mark} </span>
          {t(presenceNames[presence])}
        </span>
      )}
      <span className="text-body">{t(Object.values(record).some(Boolean) ? m.record : m.neverMet, record)}</span>
    </>
  );
}

export function ListPanel({
  game,
  accountId,
  view: { friends },
  isStale,
}: FriendsProps & { isStale: boolean }): ReactNode {
  const t = useTranslate();
  const format = usePickedFormat(game);
  const [hands] = useChosenHands();
  const [isEditing, setEditing] = useState(false);
  const [leaving, setLeaving] = useState<Friend>();
  const invite = useInviteFriend(accountId);
  const join = useJoinFriend(accountId);
  const change = useFriendsChange(accountId);
  const isOpen = isOfferOpen(game.config, "invitation");
  const isBusy = invite.isPending || join.isPending;

  function remove({ id }: Friend): void {
    setLeaving(undefined);
    change.mutate(() => callAs(accountId, "POST /friends/{id}/remove", { params: { id }, body: {} }));
  }

  function actionFor(friend: Friend): ReactNode {
    const { id, invitation, presence, quietUntil } = friend;
    if (isEditing)
      return (
        <Button look="danger" disabled={change.isPending} onClick={() => setLeaving(friend)}>
          {t(m.remove)}
        </Button>
      );
    if (invitation)
      return (
        <Button look="primary" disabled={isBusy} onClick={() => join.mutate(invitation)}>
          {t(friendNewsMessages.join)}
        </Button>
      );
    if (quietUntil) return <Button disabled>{t(m.quiet)}</Button>;
    return (
      <Button
        look={presence === "online" && !isStale ? "primary" : "plain"}
        aria-label={t(m.inviteName, { name: nameOf(friend, t) })}
        disabled={isBusy || !isOpen}
        onClick={() => invite.mutate({ friend: id, format: format.id, dealt: hands === "dealt" })}
      >
        {t(m.invite)}
      </Button>
    );
  }

  if (friends.length === 0)
    return (
      <>
        <p className="text-[13px] text-body">{t(m.none)}</p>
        {isOpen && <ButtonLink href="/live">{t(m.playByLink)} &gt;</ButtonLink>}
      </>
    );
  const tools = (
    <span className="flex gap-1">
      <Button onClick={() => document.getElementById(ADD_PANEL_ID)?.scrollIntoView()}>{t(m.addShort)}</Button>
      <Button onClick={() => setEditing(!isEditing)}>{t(isEditing ? m.done : m.edit)}</Button>
    </span>
  );
  return (
    <Panel title={t(m.yours)} aside={tools}>
      {!isOpen && <Notice tone="warning">{t(liveMessages.closed)}</Notice>}
      <details open={invite.isError || undefined} className="-my-2 text-[13px]">
        <summary className="cursor-pointer py-3 text-body">
          {t(m.terms, { terms: `${t(format.name)} · ${t(guestMessages[hands])}` })}
        </summary>
        <div className="grid grid-cols-1 gap-2 pb-3">
          <FormatPicker {...game} friendly dealt={hands === "dealt"} />
          <HandsChoice />
          <p className="text-xs text-mute">{t(liveMessages.friendlyTerms)}</p>
        </div>
      </details>
      <PlayerRows>
        {friends.map((friend) => (
          <PlayerRow
            key={friend.id}
            config={game.config}
            face={friend}
            seen={{ place: "friend", key: friend.id }}
            facts={<Facts friend={friend} isStale={isStale} />}
            error={invite.variables?.friend === friend.id ? invite.error : null}
          >
            {actionFor(friend)}
          </PlayerRow>
        ))}
      </PlayerRows>
      <ErrorNotice error={change.error} />
      {leaving && (
        <Confirm title={t(m.remove)} onClose={() => setLeaving(undefined)} onConfirm={() => remove(leaving)}>
          {t(m.removeTerms, { name: nameOf(leaving, t) })}
        </Confirm>
      )}
    </Panel>
  );
}
