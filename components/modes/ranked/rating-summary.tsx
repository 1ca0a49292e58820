import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { seasonRatingOf } from "@/lib/game/systems/rating/rating.ts";
import { nextTier, tierOf } from "@/lib/game/systems/rating/tiers.ts";
import { rankedMessages as m } from "@/lib/i18n/ranked/messages.ts";
import { Gauge } from "../../ui/gauge.tsx";
import { TierBadge } from "./tier-badge.tsx";

export function RatingSummary({ game, format }: { game: Game; format: Format }): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const seasonRating = seasonRatingOf(player, game, format.id);
  if (!seasonRating) return null;
  const { rating, played } = seasonRating;
  const [tier, next] = [tierOf(config, rating), nextTier(config, rating)];
  const { placementBattles } = config.ranked;
  const goal = next && t(m.toNextTier, { points: next.fromRating - rating, tier: t(next.name) });
  const progress =
    played < placementBattles
      ? { label: t(m.placing, { played, needed: placementBattles }), value: played, max: placementBattles }
      : goal && { label: goal, value: Math.max(rating - tier.fromRating, 0), max: next.fromRating - tier.fromRating };
  return (
    <div className="flex items-center gap-4">
      <TierBadge config={config} rating={rating} className="w-12 animate-land" />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <p className="flex flex-wrap items-baseline gap-x-3">
          <b
            data-testid={format.id === CLASSIC_ID ? "rating" : `rating-${format.id}`}
            className="text-2xl leading-none"
          >
            {t(m.number, { rating })}
          </b>
          <b className="uppercase">{t(tier.name)}</b>
          <b className="ml-auto">{t(format.name)}</b>
        </p>
        {progress && <Gauge {...progress} />}
        <p className="text-xs text-body">{progress ? progress.label : t(m.topTier)}</p>
      </div>
    </div>
  );
}
