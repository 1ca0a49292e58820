import type { Config } from "../../kernel/definition.ts";
import { at } from "../../kernel/lists.ts";
import type { BundleSetting } from "../../systems/bundle/config.ts";
import { listsIn } from "../../systems/bundle/config.ts";
import type { Chapter } from "./config.ts";
import type { StoryProgress } from "./state.ts";

/** In the order in which they are played and numbered. */
export function offeredChapters({ storyChapters }: Pick<Config, "storyChapters">): Chapter[] {
  return storyChapters.filter(({ retired }) => !retired);
}

/** The first that is not cleared. Nothing once the story is over. */
export function currentChapter(config: Config, { cleared }: StoryProgress): Chapter | undefined {
  return offeredChapters(config).find(({ id }) => !cleared.includes(id));
}

export function isReached(config: Config, progress: StoryProgress, chapter: Chapter): boolean {
  return progress.cleared.includes(chapter.id) || currentChapter(config, progress)?.id === chapter.id;
}

export function bossIndex({ chapterFights }: Chapter): number {
  return chapterFights.length - 1;
}

/** If staff shorten a chapter under a player, its boss is still to be fought. */
export function fightsWon({ cleared, won }: StoryProgress, chapter: Chapter): number {
  return cleared.includes(chapter.id)
    ? chapter.chapterFights.length
    : Math.min(won[chapter.id] ?? 0, bossIndex(chapter));
}

/** What a first win pays. */
export function fightReward(chapter: Chapter, fight: number): BundleSetting {
  const cardId = fight === bossIndex(chapter) ? chapter.cardId : null;
  const setting = at(chapter.chapterFights, fight);
  return { sns: setting.sns, cardId, gearId: null, ...listsIn(setting) };
}

export function markCleared(progress: StoryProgress, chapterId: string): void {
  if (!progress.cleared.includes(chapterId)) progress.cleared.push(chapterId);
  delete progress.won[chapterId];
}
