import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { localDay } from "@/lib/client/profile/totals.ts";
import { at, bestOf } from "@/lib/game/kernel/lists.ts";
import { unlessDamaged } from "@/lib/game/kernel/slice.ts";
import { themedSlice } from "@/lib/game/modes/puzzle/themed/state.ts";
import { RATED_FORMATS } from "@/lib/game/systems/rating/ladders.ts";
import { seasonRatingOf } from "@/lib/game/systems/rating/rating.ts";
import { chartMessages as m } from "@/lib/i18n/profile/charts.ts";
import { formatLabel } from "../history/format-label.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Panel } from "../ui/panel.tsx";
import { LineChart } from "./line-chart.tsx";
import { daysName, ticksAround } from "./plot.ts";
import { puzzleSteps, ratingPlot, type Step } from "./rating-plot.ts";

const PUZZLES = "puzzles";

interface Series {
  id: string;
  name: string;
  /** Nothing before a first puzzle or season. */
  current: number | undefined;
  steps: Step[];
  resetTo?: number;
}

interface RatingPanelProps {
  game: Game;
  /** The period's, the oldest first. */
  steps: (Step & { formatId: string })[];
  /** Nothing if the period is a number of battles, which says nothing about puzzles. */
  firstDay: number | undefined;
}

function puzzleSeries({ player, config, now }: Game, name: string, firstDay = -Infinity): Series {
  const { standing, history = [] } = unlessDamaged(() => themedSlice.read(player)) ?? {};
  const steps = puzzleSteps(history, config.themedPuzzles.startingRating, localDay(now));
  return { id: PUZZLES, name, current: standing?.rating, steps: steps.filter(({ day }) => day >= firstDay) };
}

function RatingChart({ game, series: { name, steps, resetTo } }: { game: Game; series: Series }): ReactNode {
  const [t, locale] = [useTranslate(), useLocale()];
  const seasons = game.config.seasons.filter(({ retired }) => !retired);
  const today = localDay(game.now);
  const plot = ratingPlot(steps, { seasons, resetTo, today, locale, t });
  const ratings = plot.lines.flat().map(({ y }) => y);
  const days = [...steps.map(({ day }) => day), ...(resetTo === undefined ? [] : [today])];
  const summary = t(m.ratingSummary, {
    days: daysName(Math.min(...days), Math.max(...days), locale),
    from: at(ratings, 0),
    to: at(ratings, ratings.length - 1),
    highest: Math.max(...ratings),
  });
  return (
    <>
      <LineChart label={`${name}: ${summary}`} plot={plot} ticks={ticksAround(ratings)} tickName={String} />
      <p className="-mt-3 text-xs text-body">
        {summary} {plot.breaks.length > 0 && t(m.resetKey)}
      </p>
    </>
  );
}

export function RatingPanel({ game, steps, firstDay }: RatingPanelProps): ReactNode {
  const t = useTranslate();
  const [chosen, choose] = useState<string>();
  const formats = RATED_FORMATS.map((id): Series => {
    const standing = unlessDamaged(() => seasonRatingOf(game.player, game, id));
    const own = steps.filter(({ formatId }) => formatId === id);
    const wasReset = standing?.played === 0 && standing.rating !== own.at(-1)?.rating;
    const resetTo = wasReset ? standing.rating : undefined;
    return { id, name: formatLabel(game.config, id, t), current: standing?.rating, steps: own, resetTo };
  });
  const all = [...formats, puzzleSeries(game, t(m.puzzles), firstDay)];
  const seriesOf = (id: string | undefined): Series =>
    all.find((each) => each.id === id) ??
    at(
      bestOf(all, (each) => (each.id === PUZZLES ? Math.min(each.steps.length, 0.5) : each.steps.length)),
      0,
    );
  const shown = seriesOf(chosen);
  const isPuzzles = shown.id === PUZZLES;
  return (
    <Panel title={t(m.rating)} aside={<span className="text-xs text-mute">{t(m.ratingsNow)}</span>}>
      <Choice
        label={t(m.rating)}
        options={all.map(({ id }) => id)}
        value={shown.id}
        onChange={choose}
        name={(id) => {
          const { name, current } = seriesOf(id);
          return (
            <span className="text-xs">
              {name} <b className="block text-[15px] leading-tight">{current ? t(m.number, { current }) : "–"}</b>
            </span>
          );
        }}
      />
      {shown.steps.length > 0 ? (
        <RatingChart key={shown.id} game={game} series={shown} />
      ) : (
        <>
          <p className="text-[13px] text-body">{t(isPuzzles ? m.noPuzzles : m.noRated, { format: shown.name })}</p>
          <ButtonLink href={isPuzzles ? "/coach/puzzles" : "/ranking"} className="self-start">
            {t(isPuzzles ? m.solvePuzzle : m.playRated)}
          </ButtonLink>
        </>
      )}
    </Panel>
  );
}
