import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { rpgSources } from "@/lib/game/modes/rpg/sources.ts";
import { hasDone, rpgSlice } from "@/lib/game/modes/rpg/state.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import { rpgName } from "@/lib/i18n/rpg/name.ts";
import type { CardPrize } from "../../collection/card-prize.ts";

export function rpgCardPrizes({ config, player }: Game, cardId: number, t: Translate): CardPrize[] {
  const journey = rpgSlice.read(player);
  return rpgSources(config, cardId).map(({ chapter, deed }) => ({
    id: `${chapter}:${deed}`,
    href: "/rpg",
    name: `${t(rpgName)}: ${t(at(config.rpgChapters, chapter).name)}`,
    note: t(m.treasureGives),
    received: journey.cycle > 1 || hasDone(journey, deed, chapter),
  }));
}
