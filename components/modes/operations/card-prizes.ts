import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { operationsSources } from "@/lib/game/modes/operations/sources.ts";
import { operationsSlice } from "@/lib/game/modes/operations/state.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import { operationsName } from "@/lib/i18n/operations/name.ts";
import type { CardPrize } from "../../collection/card-prize.ts";

export function operationsCardPrizes({ config, player }: Game, cardId: number, t: Translate): CardPrize[] {
  return operationsSources(config, cardId).map(({ id, name }) => ({
    id,
    href: "/operations",
    name: `${t(operationsName)}: ${t(name)}`,
    note: t(m.storyGives),
    received: operationsSlice.read(player).conquered.includes(id),
  }));
}
