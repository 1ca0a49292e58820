import { type ReactNode, useEffect } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { RIVAL_FOUND } from "@/lib/client/audio/scores/live.ts";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useLiveNews } from "@/lib/client/live/news.ts";
import { callerOf, closeSeat, type GuestSeat, noteRunning, useOpenSeat } from "@/lib/client/live/seat.ts";
import { useTabTitle } from "@/lib/client/live/tab-title.ts";
import type { LiveNews } from "@/lib/contract/live.ts";
import { liveNewsMessages } from "@/lib/i18n/live/news.ts";
import { FriendNews } from "../../friends/friend-news.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { NewsRow } from "./news-row.tsx";

/** A friend's arrival is also heard, and shows in the tab's title. */
function Banner({ news }: LiveNews): ReactNode {
  const t = useTranslate();
  useCue(news === "awaited" ? RIVAL_FOUND : undefined);
  useTabTitle(news === "awaited" ? t(liveNewsMessages.awaited) : undefined);
  return (
    <NewsRow>
      {news && news !== "waiting" && (
        <ButtonLink href="/live" look="primary">
          {t(liveNewsMessages[news])}
        </ButtonLink>
      )}
    </NewsRow>
  );
}

function AccountNews({ accountId, inBattle }: { accountId: string; inBattle: boolean }): ReactNode {
  return <Banner news={useLiveNews({ kind: "account", key: accountId }, inBattle).news} />;
}

function SeatNews({ seat }: { seat: GuestSeat }): ReactNode {
  const { news, isGone } = useLiveNews(callerOf(seat), (seat.seatedUntil ?? 0) > Date.now());
  useEffect(() => (isGone ? closeSeat(seat) : noteRunning(seat, news === "running")), [news, isGone]);
  return <Banner news={news} />;
}

/** On every page but the live one, for an account and for a guest who has a seat. */
export function NewsBanner({ player }: { player: Player }): ReactNode {
  const { account, standing } = player;
  const seat = useOpenSeat();
  return (
    <>
      {account && <AccountNews accountId={account.id} inBattle={Boolean(standing?.inLiveBattle)} />}
      {account && <FriendNews player={player} />}
      {seat && <SeatNews seat={seat} />}
    </>
  );
}
