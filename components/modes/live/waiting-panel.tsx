import { type ReactNode, useEffect } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { livePath } from "@/lib/client/live/invitation.ts";
import type { Live } from "@/lib/client/live/queries.ts";
import { useServerNow } from "@/lib/client/live/use-server-now.ts";
import type { OfferView } from "@/lib/contract/live.ts";
import { SECOND_MS } from "@/lib/game/kernel/time.ts";
import { invitationEndsAt } from "@/lib/game/modes/live/offers.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { friendNewsMessages } from "@/lib/i18n/friends/news.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { RankedInstead } from "./entrances.tsx";
import { SharedLink } from "./shared-link.tsx";
import { nameOf, Versus } from "./versus.tsx";

function Waited({ since }: { since: number }): ReactNode {
  const t = useTranslate();
  const seconds = Math.max(Math.floor((useServerNow() - since) / SECOND_MS), 0);
  return <b role="timer">{t(m.seconds, { seconds })}</b>;
}

export function WaitingPanel({ game, live, offer }: { game: Game; live: Live; offer: OfferView }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { kind, friend, madeAt, others } = offer;
  const invitation = friend ? null : offer.invitation;
  // On a phone, the button that made the link was below the fold.
  useEffect(() => {
    if (invitation) window.scrollTo({ top: 0 });
  }, [invitation]);
  const format = findFormat(game.config, offer.format);
  const inQueue = kind === "queue";
  const queueNews = others > 0 ? m.othersWaiting : m.queueEmpty;
  const expiresAt = invitationEndsAt(offer, game.config);
  const terms = [
    format && t(format.name),
    !inQueue && t(offer.dealt ? guestMessages.dealt : guestMessages.own),
    invitation && t(offer.guests ? guestMessages.noSignUp : guestMessages.accountsOnly),
  ];
  const leaveUnpaired = async (): Promise<boolean> =>
    (await live.act("POST /live/leave", { body: {} }))?.match === null;
  return (
    <Panel title={t(inQueue ? m.searching : m.waitingForFriend)} aside={<Waited since={madeAt} />}>
      {!invitation && (
        <Versus game={game} rival={friend} seen={friend && { place: "friend", key: friend.id }} waiting />
      )}
      <p role="status" className="text-[13px] text-body">
        <b className="block">{terms.filter(Boolean).join(" · ")}</b>
        {friend
          ? t(friendNewsMessages.waiting, { name: nameOf(friend, t) })
          : t(inQueue ? queueNews : invitation ? m.sendLink : m.hostAway, { count: others })}
      </p>
      {invitation && (
        <SharedLink
          path={livePath(invitation)}
          label={t(m.link)}
          hint={t(m.linkTerms, { time: formatMoment(expiresAt, locale) })}
        />
      )}
      {inQueue && <RankedInstead game={game} mayBegin={leaveUnpaired} />}
      <Button disabled={live.busy} onClick={() => live.act("POST /live/leave", { body: {} })}>
        {t(frameMessages.cancel)}
      </Button>
    </Panel>
  );
}
