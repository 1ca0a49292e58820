import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { PastBattle } from "../../contract/history.ts";
import type { Results } from "../../contract/results.ts";
import { summarise } from "../../contract/summarise.ts";
import { callAs } from "../account/api.ts";
import type { Game } from "../game.ts";
import { gameIdOf } from "../game-change.ts";
import { browserDevice } from "../guest/device.ts";
import { settled } from "../guest/journal.ts";
import { readGuestHistory } from "../history/guest-history.ts";
import { guestTotals } from "./guest-totals.ts";
import { localDay, zoneOffset } from "./totals.ts";

export interface PeriodResults extends Results {
  /** The period's earlier days were played, but this browser no longer has their totals. */
  isCut?: boolean;
}

function guestResults(days: number, today: number): PeriodResults {
  const storage = browserDevice.storage();
  const totals = guestTotals(settled(storage), readGuestHistory(storage));
  const wanted = today - days + 1;
  const firstDay = Math.min(Math.max(wanted, totals.keptFrom ?? wanted), today);
  return { ...summarise(totals, firstDay, today), isCut: firstDay > wanted };
}

/** It is asked for again only when a battle or a day has ended. */
export function useResults(
  { player, now }: Game,
  days: number,
  latest: PastBattle | undefined,
): UseQueryResult<PeriodResults> {
  const today = localDay(now);
  return useQuery({
    queryKey: ["results", gameIdOf(player), days, today, latest?.id, latest?.at],
    queryFn: () =>
      player.account
        ? callAs(player.account.id, "GET /player/results", { query: { days, offset: zoneOffset(now) } })
        : browserDevice.exclusively(() => guestResults(days, today)),
    staleTime: Infinity,
  });
}
