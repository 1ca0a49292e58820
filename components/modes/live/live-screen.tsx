"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useEffect } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { forgetReturn, INVITATION_PARAM, livePath } from "@/lib/client/live/invitation.ts";
import { useLive } from "@/lib/client/live/queries.ts";
import { useOpenSeat } from "@/lib/client/live/seat.ts";
import type { OfferView } from "@/lib/contract/live.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { friendNewsMessages } from "@/lib/i18n/friends/news.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { liveName } from "@/lib/i18n/live/name.ts";
import { DeckSummary } from "../../deck/deck-summary.tsx";
import { usePickedFormat } from "../../formats/format-picker.tsx";
import { FriendNews } from "../../friends/friend-news.tsx";
import { WithGame } from "../../shell/with-game.tsx";
import { ErrorNotice, Loading, Notice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { Choices, GuestPanel, InvitedPanel } from "./entrances.tsx";
import { GuestInvitation } from "./guest-invitation.tsx";
import { LiveBattle } from "./live-battle.tsx";
import { SeatScreen } from "./seat-screen.tsx";
import { WaitingPanel } from "./waiting-panel.tsx";

function dropInvitation(): void {
  window.history.replaceState(null, "", livePath());
}

function whyLapsed({ kind, refusal, friend }: OfferView): Localized {
  if (friend?.declined) return friendNewsMessages.declined;
  if (refusal) return refusal.code === "format_closed" ? m.formatEnded : m.deckUnfit;
  return kind === "queue" ? m.dropped : m.invitationClosed;
}

function Hall({ game, dealt, children }: { game: Game; dealt?: boolean; children: ReactNode }): ReactNode {
  const t = useTranslate();
  const format = usePickedFormat(game);
  return (
    <>
      <PageTitle>{t(liveName)}</PageTitle>
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
        <div className="grid grid-cols-1 gap-[inherit]">{children}</div>
        {!dealt && <DeckSummary {...game} format={format} />}
      </div>
    </>
  );
}

function AccountLive({ game, accountId, code }: { game: Game; accountId: string; code: string | null }): ReactNode {
  const t = useTranslate();
  const live = useLive({ kind: "account", key: accountId });
  const { offer, match } = live.view ?? {};
  // A link that stayed in the address after its battle began would hide the result.
  const spent = code !== null && (code === offer?.invitation || (match?.kind === "invitation" && !match.result));
  useEffect(forgetReturn, []);
  useEffect(() => {
    if (spent) dropInvitation();
  }, [spent]);

  if (!live.view) return live.pollError ? <ErrorNotice error={live.pollError} /> : <Loading />;
  const invited = code !== null && !spent;
  const hasAccepted = offer?.kind === "invitation" && !offer.invitation && !offer.lapsed;
  const isFree = !invited && !hasAccepted && (!match || match.result);
  const news = isFree && <FriendNews player={game.player} />;
  if (match && !(invited && match.result))
    return (
      <>
        {news}
        <LiveBattle key={match.id} game={game} live={live} match={match} asked={Boolean(offer)} />
      </>
    );
  return (
    <Hall game={game} dealt={!invited && offer?.dealt && !offer.lapsed}>
      {news}
      <ErrorNotice error={live.error ?? live.pollError} />
      {invited ? (
        <InvitedPanel game={game} live={live} code={code} onDone={dropInvitation} />
      ) : offer && !offer.lapsed ? (
        <WaitingPanel game={game} live={live} offer={offer} />
      ) : (
        <>
          {offer && <Notice tone="warning">{t(whyLapsed(offer))}</Notice>}
          <Choices game={game} live={live} />
        </>
      )}
    </Hall>
  );
}

function LivePage(game: Game): ReactNode {
  const code = useSearchParams().get(INVITATION_PARAM);
  const { account, standing } = game.player;
  const seat = useOpenSeat();
  // A guest who signs up plays on from their seat.
  if (seat && !standing?.inLiveBattle) return <SeatScreen key={seat.secret} game={game} seat={seat} code={code} />;
  if (account) return <AccountLive game={game} accountId={account.id} code={code} />;
  if (code !== null) return <GuestInvitation key={code} game={game} code={code} />;
  return (
    <Hall game={game}>
      <GuestPanel game={game} />
    </Hall>
  );
}

export function LiveScreen(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <WithGame screen={LivePage} />
    </Suspense>
  );
}
