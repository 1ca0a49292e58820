import type { Config } from "../../kernel/definition.ts";
import { givesCard } from "../../systems/bundle/config.ts";
import { PAYING, treasureOf } from "./chapter.ts";

/** The chests and quests that give a card, in the first cycle. */
export function rpgSources(config: Config, cardId: number): { chapter: number; deed: (typeof PAYING)[number] }[] {
  return config.rpgChapters.flatMap((_, chapter) =>
    PAYING.filter((deed) => givesCard(treasureOf(config, { chapter, cycle: 1 }, deed), cardId)).map((deed) => ({
      chapter,
      deed,
    })),
  );
}
