import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Season } from "@/lib/game/systems/rating/config.ts";
import { ladderOf } from "@/lib/game/systems/rating/ladders.ts";
import { tierOf } from "@/lib/game/systems/rating/tiers.ts";
import { rankedMessages as m } from "@/lib/i18n/ranked/messages.ts";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { SkinSample } from "../../hero/skin-sample.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ratedFormatsIn } from "./rated-formats.ts";
import { TierBadge } from "./tier-badge.tsx";

/** The tiers, what the season gives, and how earlier ones ended. */
export function SeasonPanel({ game: { player, config }, season }: { game: Game; season: Season }): ReactNode {
  const t = useTranslate();
  const past = ratedFormatsIn(config).flatMap((format) =>
    ladderOf(player, format.id).past.map((final) => ({ ...final, format })),
  );
  const reward = { amount: season.seasonPay, needed: config.ranked.placementBattles };
  return (
    <Panel title={t(m.rewards)}>
      <ul className="grid auto-cols-fr grid-flow-col gap-1 overflow-x-auto text-center text-xs">
        {config.ranked.tiers
          .toSorted((a, b) => a.fromRating - b.fromRating)
          .map(({ name, fromRating }) => (
            <li key={`${name.en}:${fromRating}`} className="flex flex-col items-center gap-0.5">
              <TierBadge config={config} rating={fromRating} className="w-8" />
              <b>{t(name)}</b>
              {t(m.from, { rating: fromRating })}
            </li>
          ))}
      </ul>
      <p className="text-[13px] text-body">
        {t(m.rewardTerms, reward)} {t(player.account ? m.byMail : m.atOnce)}
      </p>
      <BundleList config={config} bundle={season} />
      <ul className="flex flex-wrap gap-3 empty:hidden">
        {season.prizes.map(({ fromRating, skinId }) => (
          <li key={`${skinId}:${fromRating}`} className="w-24 text-center text-xs">
            <SkinSample config={config} skinId={skinId} />
            {t(m.from, { rating: fromRating })}
          </li>
        ))}
      </ul>
      {past.map(({ seasonId, rating, format }) => {
        const name = config.seasons.find(({ id }) => id === seasonId)?.name;
        const params = { season: name ? t(name) : seasonId, rating, tier: t(tierOf(config, rating).name) };
        return (
          <p key={`${format.id}:${seasonId}`} className="border-t pt-2 text-[13px]">
            {t(m.inFormat, { text: t(m.ended, params), format: t(format.name) })}
          </p>
        );
      })}
    </Panel>
  );
}
