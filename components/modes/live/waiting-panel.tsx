import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { livePath } from "@/lib/client/live/invitation.ts";
import type { Live } from "@/lib/client/live/queries.ts";
import { useServerNow } from "@/lib/client/live/use-server-now.ts";
import type { OfferView } from "@/lib/contract/live.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { SECOND_MS } from "@/lib/game/kernel/time.ts";
import { invitationEndsAt } from "@/lib/game/modes/live/offers.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Panel } from "../../ui/panel.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { RankedInstead } from "./entrances.tsx";
import { Versus } from "./versus.tsx";

function Waited({ since }: { since: number }): ReactNode {
  const t = useTranslate();
  const seconds = Math.max(Math.floor((useServerNow() - since) / SECOND_MS), 0);
  return <b role="timer">{t(m.seconds, { seconds })}</b>;
}

function InvitationLink({ code, expiresAt }: { code: string; expiresAt: number }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const [said, say] = useState<Localized>();
  // On a phone, the button that made it was below the fold.
  useEffect(() => void window.scrollTo({ top: 0 }), []);
  const link = `${location.origin}${livePath(code)}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      say(m.copied);
    } catch {
      // Denied, or plain HTTP.
      say(m.copyByHand);
    }
  }

  return (
    <>
      <QrCode text={link} label={t(guestMessages.qr)} className="mx-auto w-44 md:w-60" />
      <TextField
        label={t(m.link)}
        hint={t(m.linkTerms, { time: formatMoment(expiresAt, locale) })}
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <div className="flex gap-1 *:flex-auto">
        <Button look="primary" aria-live="polite" onClick={copy}>
          {t(said ?? m.copy)}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>{t(guestMessages.share)}</Button>
        )}
      </div>
    </>
  );
}

export function WaitingPanel({ game, live, offer }: { game: Game; live: Live; offer: OfferView }): ReactNode {
  const t = useTranslate();
  const { kind, invitation, madeAt, others } = offer;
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
      {!invitation && <Versus game={game} waiting />}
      <p role="status" className="text-[13px] text-body">
        <b className="block">{terms.filter(Boolean).join(" · ")}</b>
        {t(inQueue ? queueNews : invitation ? m.sendLink : m.hostAway, { count: others })}
      </p>
      {invitation && <InvitationLink code={invitation} expiresAt={expiresAt} />}
      {inQueue && <RankedInstead game={game} mayBegin={leaveUnpaired} />}
      <Button disabled={live.busy} onClick={() => live.act("POST /live/leave", { body: {} })}>
        {t(frameMessages.cancel)}
      </Button>
    </Panel>
  );
}
