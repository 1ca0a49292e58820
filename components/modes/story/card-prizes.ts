import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { bossIndex, fightsWon } from "@/lib/game/modes/story/progress.ts";
import { storySources } from "@/lib/game/modes/story/sources.ts";
import { storySlice } from "@/lib/game/modes/story/state.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import type { CardPrize } from "../../collection/card-prize.ts";

export function storyCardPrizes({ config, player }: Game, cardId: number, t: Translate): CardPrize[] {
  return storySources(config, cardId).map(({ chapter, number, fight }) => ({
    id: `${chapter.id}:${fight}`,
    href: "/story",
    name: t(m.storySource, { number, name: t(chapter.name) }),
    note: fight === bossIndex(chapter) ? t(m.storyGives) : t(m.fightGives, { number: fight + 1 }),
    received: fight < fightsWon(storySlice.read(player), chapter),
  }));
}
