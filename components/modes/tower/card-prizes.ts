import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { towerSources } from "@/lib/game/modes/tower/sources.ts";
import { towerSlice } from "@/lib/game/modes/tower/state.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import type { CardPrize } from "../../collection/card-prize.ts";

export function towerCardPrizes({ config, player }: Game, cardId: number, t: Translate): CardPrize[] {
  return towerSources(config, cardId).map(({ id }) => ({
    id,
    href: "/tower",
    name: t(m.towerSource, { floor: id }),
    note: t(m.towerGives),
    received: id <= towerSlice.read(player).paid,
  }));
}
