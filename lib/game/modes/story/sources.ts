import type { Config } from "../../kernel/definition.ts";
import type { Chapter } from "./config.ts";
import { offeredChapters } from "./progress.ts";

/** The chapters whose boss gives a card, numbered as the story shows them. */
export function storySources(config: Config, cardId: number): { chapter: Chapter; number: number }[] {
  return offeredChapters(config).flatMap((chapter, index) =>
    chapter.cardId === cardId ? { chapter, number: index + 1 } : [],
  );
}
