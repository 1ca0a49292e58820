// What a guest sees of an invitation before its battle.
import { type ReactNode, useEffect } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { forgetReturn, rememberReturn } from "@/lib/client/live/invitation.ts";
import type { Live } from "@/lib/client/live/queries.ts";
import { useGuestInviter, useTakeSeat } from "@/lib/client/live/seat-queries.ts";
import { isRefused } from "@/lib/client/refused.ts";
import type { InvitationTerms, OfferView } from "@/lib/contract/live.ts";
import { canBring } from "@/lib/game/modes/live/match.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { CLASSIC_FORMAT, findFormat } from "@/lib/game/systems/formats/offer.ts";
import { shownName } from "@/lib/game/systems/profile/shown-name.ts";
import { guestMessages as m } from "@/lib/i18n/live/guests.ts";
import { liveMessages } from "@/lib/i18n/live/messages.ts";
import { liveName } from "@/lib/i18n/live/name.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { FormatBrief } from "../../battle/format-brief.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice, Loading } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Versus } from "./versus.tsx";

function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <h1 className="sr-only">{t(liveName)}</h1>
      <Panel title={title} className="mx-auto w-full max-w-xl">
        {children}
      </Panel>
    </>
  );
}

function Terms({ game: { config, player }, terms }: { game: Game; terms: InvitationTerms }): ReactNode {
  const t = useTranslate();
  const format = findFormat(config, terms.format) ?? CLASSIC_FORMAT;
  const ownDeck = canBring(config, format, deckFor(player, format.id)) ? m.printedTerms : m.copiedTerms;
  return (
    <>
      <p className="text-[13px] text-body">
        <b>{t(m.howToPlay)}</b> {t(terms.dealt ? m.dealtTerms : ownDeck)}{" "}
        {t(m.turnTerms, { seconds: config.liveBattles.liveGuestTurnSeconds })} {t(liveMessages.friendlyTerms)}
      </p>
      <FormatBrief format={format} />
    </>
  );
}

/** Only a press takes the seat, so a crawler that runs the page's scripts takes none. */
export function GuestInvitation({ game, code }: { game: Game; code: string }): ReactNode {
  const t = useTranslate();
  const { data, error, isPending } = useGuestInviter(code, "to accept");
  const take = useTakeSeat(code);
  // At once, because the header and other pages lead to signing in too.
  useEffect(() => rememberReturn(code), [code]);
  if (isPending) return <Loading />;

  const failure = take.error ?? error;
  const isGone = isRefused(failure, "live_invitation_gone", "live_seat_gone", "format_closed");
  const inviter = isGone ? undefined : data;
  const name = shownName(inviter?.nickname);
  const needsAccount = isRefused(failure, "live_accounts_only");
  const deck = deckFor(game.player, inviter?.format ?? CLASSIC_ID);
  return (
    <Card title={name ? t(liveMessages.challenges, { name }) : t(liveMessages.invited)}>
      <Versus game={game} rival={inviter} seen={{ place: "invitation", key: code }} />
      <ErrorNotice error={failure} />
      {inviter && (
        <>
          <Button
            look="primary"
            disabled={take.isPending}
            onClick={() => take.mutate(deck)}
            className="min-h-14 text-base!"
          >
            {t(m.playNow)}
          </Button>
          <Terms game={game} terms={inviter} />
        </>
      )}
      <div className="flex flex-wrap gap-1 *:flex-auto">
        {!isGone && (
          <ButtonLink href="/account" look={needsAccount ? "primary" : "plain"}>
            {t(liveMessages.signInToAccept)}
          </ButtonLink>
        )}
        <ButtonLink href="/" look={isGone ? "primary" : "plain"} onClick={forgetReturn}>
          {t(inviter ? liveMessages.decline : m.playAlone)}
        </ButtonLink>
      </div>
    </Card>
  );
}

interface GuestWaitingProps {
  game: Game;
  live: Live;
  offer: OfferView;
  code: string;
}

export function GuestWaiting({ game, live, offer, code }: GuestWaitingProps): ReactNode {
  const t = useTranslate();
  const inviter = useGuestInviter(code, "waiting").data;
  const name = shownName(inviter?.nickname);
  return (
    <Card title={name ? t(m.waitingFor, { name }) : t(liveMessages.waitingForFriend)}>
      <Versus game={game} rival={inviter} waiting />
      <ErrorNotice error={live.error ?? live.pollError} />
      <p role="status" className="border-l-4 border-warning bg-warning/10 px-2 py-1 text-[13px]">
        {t(m.senderTold)}
      </p>
      <Terms game={game} terms={offer} />
      <Button disabled={live.busy} onClick={() => live.act("POST /live/leave", { body: {} })}>
        {t(frameMessages.cancel)}
      </Button>
    </Card>
  );
}
