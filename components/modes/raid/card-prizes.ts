import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { raidSources } from "@/lib/game/modes/raid/sources.ts";
import { raidSlice } from "@/lib/game/modes/raid/state.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import type { CardPrize } from "../../collection/card-prize.ts";

export function raidCardPrizes({ config, player }: Game, cardId: number, t: Translate): CardPrize[] {
  return raidSources(config, cardId).map(({ id, name }) => ({
    id,
    href: "/raid",
    name: t(m.raidSource, { name: t(name) }),
    note: t(m.raidGives),
    received: Boolean(raidSlice.read(player).bosses[id]?.kills),
  }));
}
