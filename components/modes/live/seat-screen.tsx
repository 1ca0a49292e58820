import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { forgetReturn, livePath, rememberReturn } from "@/lib/client/live/invitation.ts";
import { isWaiting } from "@/lib/client/live/poll.ts";
import { useLive } from "@/lib/client/live/queries.ts";
import { callerOf, closeSeat, fileBattle, type GuestSeat, leaveSeat, noteRunning } from "@/lib/client/live/seat.ts";
import { isRefused } from "@/lib/client/refused.ts";
import { RESULT_SHOWN_MS } from "@/lib/game/modes/live/offers.ts";
import { ErrorNotice, Loading } from "../../ui/notice.tsx";
import { GuestInvitation, GuestWaiting } from "./guest-invitation.tsx";
import { LiveBattle } from "./live-battle.tsx";

/** The wait, the battle and its rematches, from a guest's seat. Once the seat has nothing to show, it is closed. */
export function SeatScreen({ game, seat, code }: { game: Game; seat: GuestSeat; code: string | null }): ReactNode {
  const live = useLive(callerOf(seat));
  const [openedAt] = useState(Date.now);
  const { view } = live;
  const { offer, match } = view ?? {};
  const isRunning = Boolean(match && !match.result);
  const filed = match && seat.filed?.id === match.id ? seat.filed : undefined;
  const isOld = filed && openedAt - filed.at >= RESULT_SHOWN_MS;
  // Another invitation waits until this one's battle is in the history.
  const givesWay = code !== null && code !== seat.code && (!match || filed);
  const isEmpty = isRefused(live.pollError, "live_seat_gone") || (view && !isWaiting(view));
  const isDone = Boolean(isEmpty || (view && (isOld || (givesWay && game.player.account))));

  useEffect(() => {
    if (view && !isDone) noteRunning(seat, isRunning);
    if (match?.result && !filed) fileBattle(seat, match, game.player.account?.id).catch(() => {});
  }, [view]);
  useEffect(() => {
    // The link has been used, and would say so after the battle.
    if (match && code === seat.code) window.history.replaceState(null, "", livePath());
  }, [match?.id, code]);
  // A guest who goes to sign in while the clock runs is brought straight back.
  useEffect(() => (isRunning && !game.player.account ? rememberReturn(null) : forgetReturn()), [isRunning]);
  useEffect(() => {
    if (!isDone) return;
    // The invitation's own page says why the wait has ended.
    if (offer?.lapsed && code === null) window.history.replaceState(null, "", livePath(seat.code));
    if (isEmpty) closeSeat(seat);
    else leaveSeat(seat);
  }, [isDone]);

  if (!view) return live.pollError && !isDone ? <ErrorNotice error={live.pollError} /> : <Loading />;
  if (isDone) return <Loading />;
  // The seat stays until the other invitation is accepted, since this may be an old tab with an old link.
  if (givesWay) return <GuestInvitation key={code} game={game} code={code} />;
  if (match)
    return <LiveBattle key={match.id} game={game} live={live} match={match} asked={Boolean(offer)} seat={seat} />;
  return offer && <GuestWaiting game={game} live={live} offer={offer} code={seat.code} />;
}
