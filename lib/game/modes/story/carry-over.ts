import { range } from "../../kernel/lists.ts";
import { type CarryOver, keep, leave } from "../../systems/carry-over/allowance.ts";
import type { PaidTwice } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { fightReward, fightsWon, markCleared } from "./progress.ts";
import { storySlice } from "./state.ts";

function paidTwice({ state, guest, config }: CarryOver): PaidTwice[] {
  return config.storyChapters.flatMap((chapter) => {
    const wonByBoth = Math.min(...[state, guest].map((player) => fightsWon(storySlice.read(player), chapter)));
    return range(wonByBoth).map((fight): PaidTwice => ({ ...fightReward(chapter, fight), reason: "story" }));
  });
}

/** It is free: every reward ahead still takes a win, and an edited save gives up all those that it skips. */
function progress(carryOver: CarryOver): void {
  const { state, guest, config } = carryOver;
  const theirs = storySlice.read(guest);
  for (const chapter of config.storyChapters) {
    const fights = fightsWon(theirs, chapter);
    keep(carryOver, "story", fights);
    if (theirs.cleared.includes(chapter.id)) markCleared(storySlice.edit(carryOver), chapter.id);
    else if (fights > fightsWon(storySlice.read(state), chapter)) storySlice.edit(carryOver).won[chapter.id] = fights;
  }
  const isKnown = (chapterId: string): boolean => config.storyChapters.some(({ id }) => id === chapterId);
  if (![...theirs.cleared, ...Object.keys(theirs.won)].every(isKnown)) leave(carryOver, "story", "unknown");
}

export const storyCarryOver: CarryOverSteps = { paidTwice, progress };
