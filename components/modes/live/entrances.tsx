import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { rememberReturn } from "@/lib/client/live/invitation.ts";
import { type Live, useInviter } from "@/lib/client/live/queries.ts";
import { isOfferOpen } from "@/lib/game/modes/live/offers.ts";
import { PAID_BATTLES_KEY } from "@/lib/game/systems/battle/state.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { usedToday } from "@/lib/game/systems/wallet/daily.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { lobbyMessages } from "@/lib/i18n/shell/lobby.ts";
import { FightButton } from "../../battle/fight-button.tsx";
import { FormatBrief } from "../../battle/format-brief.tsx";
import { WinPay } from "../../calendar/win-pay.tsx";
import { FormatPicker, FormatSummary, usePickedFormat } from "../../formats/format-picker.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { InvitePanel } from "./invite-panel.tsx";
import { QueueDelayNotice } from "./queue-delay-notice.tsx";
import { nameOf, Versus } from "./versus.tsx";

export function RankedInstead({ game, mayBegin }: { game: Game; mayBegin?(): Promise<boolean> }): ReactNode {
  const t = useTranslate();
  const format = usePickedFormat(game).id;
  return (
    <FightButton game={game} command={{ type: "battle.start", format }} mayBegin={mayBegin}>
      {t(m.rankedInstead)}
    </FightButton>
  );
}

export function GuestPanel({ game }: { game: Game }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Panel title={t(m.needsAccount)}>
        <Versus game={game} />
        <p className="text-[13px] text-body">{t(m.whyAccount)}</p>
        <ButtonLink href="/account" look="primary" onClick={() => rememberReturn(null)}>
          {t(m.signInToPlay)}
        </ButtonLink>
      </Panel>
      <Panel title={t(m.asGuest)}>
        <RankedInstead game={game} />
        <FormatPicker {...game} />
      </Panel>
    </>
  );
}

export function Choices({ game, live }: { game: Game; live: Live }): ReactNode {
  const { act, busy, view } = live;
  const t = useTranslate();
  const { config, player } = game;
  const open = isOfferOpen(config, "queue");
  const body = { format: usePickedFormat(game).id };
  const delay = view?.queueDelay;
  const pays = usedToday(player.daily, PAID_BATTLES_KEY, game) < (config.battle.paidPerDay ?? Infinity);
  return (
    <>
      {!open && <Notice tone="warning">{t(m.closed)}</Notice>}
      <FormatPicker {...game} />
      <Panel title={t(m.queue)}>
        {/* On a phone it would push the invitation below the fold. */}
        <div className="max-md:hidden">
          <Versus game={game} />
        </div>
        <p className="text-[13px] text-body">
          {t(m.queueTerms, { seconds: config.liveBattles.liveTurnSeconds })}{" "}
          <b>{pays ? <WinPay game={game} formatId={body.format} /> : t(lobbyMessages.payUsedUp)}</b>
        </p>
        {delay && <QueueDelayNotice config={config} delay={delay} />}
        <Button
          look="primary"
          disabled={busy || !open || Boolean(delay)}
          onClick={() => act("POST /live/queue", { body })}
          className="min-h-14 text-base!"
        >
          {t(m.findRival)}
        </Button>
      </Panel>
      <InvitePanel game={game} live={live} />
    </>
  );
}

interface InvitedPanelProps {
  game: Game;
  live: Live;
  code: string;
  onDone(): void;
}

export function InvitedPanel({ game, live, code, onDone }: InvitedPanelProps): ReactNode {
  const t = useTranslate();
  const { data: inviter, error, isPending } = useInviter(code);
  const format = inviter && findFormat(game.config, inviter.format);

  async function accept(): Promise<void> {
    if (await live.act("POST /live/invitations/{code}/accept", { params: { code }, body: {} })) onDone();
  }

  if (isPending) return <Loading />;
  return (
    <Panel title={t(m.invited)} aside={format && <b>{t(format.name)}</b>}>
      <Versus game={game} rival={inviter} seen={{ place: "invitation", key: code }} />
      {inviter && (
        <>
          <p className="text-[13px] text-body">
            <b>{t(m.challenges, { name: nameOf(inviter, t) })}</b>{" "}
            {t(inviter.dealt ? guestMessages.dealtTerms : guestMessages.ownTerms)} {t(m.friendlyTerms)}
          </p>
          {format &&
            (inviter.dealt ? <FormatBrief format={format} /> : <FormatSummary game={game} format={format} friendly />)}
          <Button look="primary" disabled={live.busy} onClick={accept} className="min-h-14 text-base!">
            {t(m.accept)}
          </Button>
        </>
      )}
      <ErrorNotice error={inviter ? null : error} />
      <Button onClick={onDone}>{t(inviter ? m.decline : frameMessages.close)}</Button>
    </Panel>
  );
}
