import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { givesCard } from "@/lib/game/systems/bundle/config.ts";
import { currentSeason } from "@/lib/game/systems/rating/seasons.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import type { CardPrize } from "../../collection/card-prize.ts";

export function rankedCardPrizes({ config, now }: Game, cardId: number, t: Translate): CardPrize[] {
  const season = currentSeason({ config, now });
  return season && givesCard(season, cardId)
    ? [{ id: season.id, href: "/ranking", name: t(season.name), note: t(m.seasonGives), received: false }]
    : [];
}
