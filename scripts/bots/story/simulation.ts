import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { currentChapter, fightsWon } from "../../../lib/game/modes/story/progress.ts";
import { storySlice } from "../../../lib/game/modes/story/state.ts";
import { fieldStrongestDeck, playOut, spendOn } from "../playing.ts";
import type { BotSimulation } from "../simulation.ts";

const MAX_BATTLES = 1000;

/** A new player who plays nothing else, spends what the story pays on packs, and fields the strongest deck. */
export const storySimulation: BotSimulation = async (table) => {
  const figures = { battles: 0, paid: 0, chapters: 0 };
  for (; figures.battles < MAX_BATTLES; figures.battles++) {
    const progress = storySlice.read(table.state);
    const chapter = currentChapter(table.config, progress);
    if (!chapter) break;
    await spendOn(table, "hero");
    await fieldStrongestDeck(table);
    await table.send({ type: "story.fight", chapterId: chapter.id, fight: fightsWon(progress, chapter) });
    await playOut(table, "balanced");
    figures.paid += table.state.battle?.result?.paid ?? 0;
  }
  figures.chapters = eventsOf(table.events, "story.advanced").filter(({ boss }) => boss).length;
  return { won: !currentChapter(table.config, storySlice.read(table.state)), figures };
};
