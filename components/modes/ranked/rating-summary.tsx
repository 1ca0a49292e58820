import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { SeasonRating } from "@/lib/game/systems/rating/state.ts";
import { nextTier, tierOf } from "@/lib/game/systems/rating/tiers.ts";
import { rankedMessages as m } from "@/lib/i18n/ranked/messages.ts";
import { Gauge } from "../../ui/gauge.tsx";
import { TierBadge } from "./tier-badge.tsx";

export function RatingSummary({ game: { config }, standing }: { game: Game; standing: SeasonRating }): ReactNode {
  const t = useTranslate();
  const { rating, played } = standing;
  const [tier, next] = [tierOf(config, rating), nextTier(config, rating)];
  const { placementBattles } = config.ranked;
  const goal = next && t(m.toNextTier, { points: next.fromRating - rating, tier: t(next.name) });
  const progress =
    played < placementBattles
      ? { label: t(m.placing, { played, needed: placementBattles }), value: played, max: placementBattles }
      : goal && { label: goal, value: Math.max(rating - tier.fromRating, 0), max: next.fromRating - tier.fromRating };
  return (
    <div className="flex items-center gap-4">
      <TierBadge config={config} rating={rating} className="w-18 animate-land" />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <p className="flex flex-wrap items-baseline gap-x-3">
          <b data-testid="rating" className="text-3xl leading-none">
            {t(m.number, { rating })}
          </b>
          <b className="uppercase">{t(tier.name)}</b>
        </p>
        {progress && <Gauge {...progress} />}
        <p className="text-xs text-body">{progress ? progress.label : t(m.topTier)}</p>
      </div>
    </div>
  );
}
