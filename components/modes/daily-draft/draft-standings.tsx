import { type ReactNode, useState } from "react";
import { useOwnPlace } from "@/lib/client/boards.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { draftBoardOf, readDraftBoardScore } from "@/lib/game/modes/daily-draft/status.ts";
import { dayOf } from "@/lib/game/systems/wallet/daily.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { Leaderboard } from "../../boards/leaderboard.tsx";
import { Choice } from "../../ui/choice.tsx";

const DAYS = ["today", "yesterday"] as const;
type Day = (typeof DAYS)[number];

function describeScore(score: number): string {
  const { points, cost } = readDraftBoardScore(score);
  return `${points} (${cost})`;
}

/** Today's leaderboard and yesterday's, with the player's place on each. */
export function DraftStandings({ game }: { game: Game }): ReactNode {
  const t = useTranslate();
  const [shown, setShown] = useState<Day>("today");
  const boards = { today: draftBoardOf(dayOf(game)), yesterday: draftBoardOf(dayOf(game) - 1) };
  const own = { today: useOwnPlace(boards.today, game.player), yesterday: useOwnPlace(boards.yesterday, game.player) };

  function name(day: Day): string {
    const place = own[day].data?.entry?.place;
    return place ? `${t(m[day])} · ${t(m.place, { place })}` : t(m[day]);
  }

  return (
    <>
      <Choice<Day> label={t(m.day)} options={DAYS} value={shown} onChange={setShown} name={name} />
      <Leaderboard key={boards[shown]} board={boards[shown]} scoreTitle={t(m.scoreTitle)} describe={describeScore} />
    </>
  );
}
