import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { type GuestSeat, leaveSeat } from "@/lib/client/live/seat.ts";
import { reviewPath } from "@/lib/client/review/address.ts";
import { markAsOwn } from "@/lib/client/review/own-battle.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { guestMessages as m } from "@/lib/i18n/live/guests.ts";
import { isNewcomer } from "../../battle/newcomer.ts";
import { ButtonLink } from "../../ui/button.tsx";
import type { LiveBattleProps } from "./battle-props.ts";

/** From a guest's result to its review, and into their own game. */
export function SeatExits({ game, match, seat }: LiveBattleProps & { seat: GuestSeat }): ReactNode {
  const t = useTranslate();
  const { replay, result, rematch } = match;
  const outcome = result?.outcome === "aborted" ? undefined : result?.outcome;
  const battle = outcome && ({ replay, outcome, mode: "live", rival: { kind: "person" } } as const);
  return (
    <>
      {battle && (
        <ButtonLink href={reviewPath(battle)} onClick={() => markAsOwn(battle)}>
          {t(battleMessages.review)}
        </ButtonLink>
      )}
      <ButtonLink href="/" look={rematch === "left" ? "primary" : "plain"} onClick={() => leaveSeat(seat)}>
        {t(isNewcomer(game) ? m.startGame : m.backToGame)} &gt;
      </ButtonLink>
    </>
  );
}
