"use client";

import { type ReactNode, useMemo } from "react";
import type { OwnList } from "@/lib/client/fairness/queries.ts";
import type { Game } from "@/lib/client/game.ts";
import { KEPT_BATTLES } from "@/lib/client/history/guest-history.ts";
import { useHistory } from "@/lib/client/history/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { preference } from "@/lib/client/preference.ts";
import { useResults } from "@/lib/client/profile/queries.ts";
import { asCounted, localDay, summariseLatest } from "@/lib/client/profile/totals.ts";
import { ratingStepOf } from "@/lib/contract/daily-totals.ts";
import type { PastBattle } from "@/lib/contract/history.ts";
import { MOST_DAYS } from "@/lib/contract/results.ts";
import { resultsMessages as m } from "@/lib/i18n/profile/results.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../shell/with-game.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { ErrorNotice, Loading } from "../ui/notice.tsx";
import { AccuracyPanel } from "./accuracy-panel.tsx";
import { Identity } from "./identity.tsx";
import { PeriodView } from "./period-view.tsx";
import { RatingPanel } from "./rating-panel.tsx";

const PERIODS = ["latest", "month", "year"] as const;
const DAYS = { month: 30, year: MOST_DAYS };
const usePeriod = preference("hero_profile_period", PERIODS);

interface PeriodProps {
  game: Game;
  history: OwnList<PastBattle>;
  /** All that has been read of the history. */
  battles: PastBattle[];
}

function Unanswered({ query }: { query: { error: Error | null; refetch(): unknown } }): ReactNode {
  const t = useTranslate();
  if (!query.error) return <Loading />;
  return (
    <>
      <ErrorNotice error={query.error} />
      <Button onClick={() => query.refetch()}>{t(frameMessages.retry)}</Button>
    </>
  );
}

function LatestBattles({ game, battles }: PeriodProps): ReactNode {
  const latest = useMemo(() => battles.slice(0, KEPT_BATTLES), [battles]);
  const steps = latest.toReversed().flatMap((battle) => {
    const step = ratingStepOf(asCounted(battle));
    return step ? { ...step, at: battle.at } : [];
  });
  const covers = (moment: number): boolean => latest.some(({ at }) => at === moment);
  return (
    <PeriodView game={game} results={summariseLatest(latest)}>
      <RatingPanel game={game} steps={steps} firstDay={undefined} />
      <AccuracyPanel game={game} battles={latest} covers={covers} isByBattle />
    </PeriodView>
  );
}

function LastDays({ game, history, battles, days }: PeriodProps & { days: number }): ReactNode {
  const query = useResults(game, days, battles[0]);
  if (!query.data) return <Unanswered query={query} />;
  const firstDay = localDay(game.now) - days + 1;
  const covers = (moment: number): boolean => localDay(moment) >= firstDay;
  const hasEarlier = history.hasNextPage && battles.every(({ at }) => covers(at));
  const onEarlier = hasEarlier ? () => void history.fetchNextPage({ cancelRefetch: false }) : undefined;
  return (
    <PeriodView game={game} results={query.data}>
      <RatingPanel game={game} steps={query.data.ratings} firstDay={firstDay} />
      <AccuracyPanel game={game} battles={battles} covers={covers} isByBattle={false} onEarlier={onEarlier} />
    </PeriodView>
  );
}

function Profile(game: Game): ReactNode {
  const t = useTranslate();
  const [period, setPeriod] = usePeriod();
  const history = useHistory(game.player, KEPT_BATTLES);
  const battles = useMemo(() => history.data?.pages.flatMap(({ items }) => items), [history.data]);
  const shared = battles && { game, history, battles };
  return (
    <>
      <Identity {...game} />
      <Choice
        label={t(m.period)}
        options={PERIODS}
        value={period}
        onChange={setPeriod}
        name={(each) => (each === "latest" ? t(m.latest, { count: KEPT_BATTLES }) : t(m.days, { count: DAYS[each] }))}
        className="md:w-1/2 md:pr-2"
      />
      {(!shared || history.error) && <Unanswered query={history} />}
      {shared && (period === "latest" ? <LatestBattles {...shared} /> : <LastDays {...shared} days={DAYS[period]} />)}
    </>
  );
}

export function ProfileScreen(): ReactNode {
  return <WithGame screen={Profile} worksOffline />;
}
