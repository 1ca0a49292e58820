"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import type { Bundle } from "@/lib/game/systems/bundle/bundle.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_FORMAT, findFormat } from "@/lib/game/systems/formats/offer.ts";
import { nearestRatedFormat } from "@/lib/game/systems/rating/ladders.ts";
import { seasonRatingOf } from "@/lib/game/systems/rating/rating.ts";
import { boardOfSeason, hasSeasonEnded, nextSeason } from "@/lib/game/systems/rating/seasons.ts";
import { tierOf } from "@/lib/game/systems/rating/tiers.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { liveName } from "@/lib/i18n/live/name.ts";
import { practiceName } from "@/lib/i18n/practice/name.ts";
import { rankedMessages as m } from "@/lib/i18n/ranked/messages.ts";
import { rankedName } from "@/lib/i18n/ranked/name.ts";
import { recordNames } from "@/lib/i18n/shell/records.ts";
import { Leaderboard } from "../../boards/leaderboard.tsx";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { FormatPicker, usePickedFormat } from "../../formats/format-picker.tsx";
import { BattleButton } from "../../lobby/battle-button.tsx";
import { WithGame } from "../../shell/with-game.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PageTitle, Panel } from "../../ui/panel.tsx";
import { Select } from "../../ui/select.tsx";
import { LocalLadder } from "./local-ladder.tsx";
import { ratedFormatsIn } from "./rated-formats.ts";
import { RatingSummary } from "./rating-summary.tsx";
import { SeasonPanel } from "./season-panel.tsx";

/** A guest has no inbox, and takes a season's reward here. */
function SeasonEnd(game: Game): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [goods, setGoods] = useState<Bundle>();
  if (!goods && (game.player.account || !hasSeasonEnded(game.player, game))) return null;
  async function collect(): Promise<void> {
    const outcome = await send({ type: "ranked.closeSeason" });
    setGoods(eventsOf(outcome?.events ?? [], "season.closed")[0]?.goods);
  }
  return (
    <Panel title={t(m.seasonOver)} className="border-accent">
      <p className="text-[13px] text-body">{t(m.freshStart)}</p>
      {goods ? (
        <BundleList config={game.config} bundle={goods} large />
      ) : (
        <Button look="primary" disabled={busy} onClick={collect}>
          {t(m.collect)}
        </Button>
      )}
      <ErrorNotice error={error} />
    </Panel>
  );
}

function SeasonBoard({ game: { config, now }, format }: { game: Game; format: Format }): ReactNode {
  const t = useTranslate();
  const [chosen, choose] = useState<string>();
  const seasons = config.seasons
    .filter(({ startsAt, retired }) => !retired && startsAt <= now)
    .sort((a, b) => b.startsAt - a.startsAt);
  const seasonId = chosen ?? seasons[0]?.id;
  if (!seasonId) return null;
  const board = boardOfSeason(seasonId, format.id);
  return (
    <Panel title={t(m.leaderboard)} aside={<b>{t(format.name)}</b>}>
      {seasons.length > 1 && (
        <Select
          label={t(m.season)}
          value={seasonId}
          onChange={choose}
          options={seasons.map(({ id, name }) => ({ value: id, name: t(name) }))}
        />
      )}
      <Leaderboard
        key={board}
        board={board}
        scoreTitle={t(m.rating)}
        describe={(rating) => `${t(tierOf(config, rating).name)} ${t(m.number, { rating })}`}
      />
    </Panel>
  );
}

function Ranking(game: Game): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { player, config } = game;
  const format = findFormat(config, nearestRatedFormat(usePickedFormat(game).id)) ?? CLASSIC_FORMAT;
  const seasonRating = seasonRatingOf(player, game, format.id);
  const season = config.seasons.find(({ id }) => id === seasonRating?.seasonId);
  const endsAt = nextSeason(game)?.startsAt;
  const until = endsAt && t(season ? m.endsAt : m.startsAt, { time: formatMoment(endsAt, locale) });
  return (
    <>
      <PageTitle>{t(rankedName)}</PageTitle>
      <SeasonEnd {...game} />
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-4">
        <Panel title={t(season?.name ?? m.noSeason)} aside={until && <span className="text-xs">{until}</span>}>
          {ratedFormatsIn(config).map((rated) => (
            <RatingSummary key={rated.id} game={game} format={rated} />
          ))}
          <BattleButton {...game} />
          <FormatPicker {...game} />
          <div className="grid grid-cols-3 gap-2 *:px-1!">
            <ButtonLink href="/live">{t(liveName)}</ButtonLink>
            <ButtonLink href="/practice">{t(practiceName)}</ButtonLink>
            <ButtonLink href="/history">{t(recordNames.history)}</ButtonLink>
          </div>
          <p className="text-xs text-mute">{t(player.account ? m.howAccounts : m.howGuests)}</p>
        </Panel>
        <div className="grid grid-cols-1 gap-[inherit] md:row-span-2">
          {!player.account && seasonRating && <LocalLadder game={game} format={format} rating={seasonRating.rating} />}
          <SeasonBoard game={game} format={format} />
        </div>
        {season && <SeasonPanel game={game} season={season} />}
      </div>
    </>
  );
}

export function RankingScreen(): ReactNode {
  return <WithGame screen={Ranking} />;
}
