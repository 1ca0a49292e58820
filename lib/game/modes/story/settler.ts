import type { Settler } from "../../systems/battle/flow.ts";
import { giveBundle } from "../../systems/bundle/give.ts";
import { markCleared } from "./progress.ts";
import { storySlice } from "./state.ts";

export const storySettler: Settler = (draft, battle, outcome) => {
  const progress = storySlice.edit(draft);
  const { bout, cleared, won } = progress;
  if (bout?.battleId !== battle.id) return;
  const { chapterId, fight, boss } = bout;
  // A guest's progress may have been carried over since the battle began.
  const paidAlready = cleared.includes(chapterId) || (!boss && fight < (won[chapterId] ?? 0));
  if (outcome !== "win" || paidAlready) bout.reward = null;
  if (!bout.reward) return;

  giveBundle(draft, bout.reward, "story", `${chapterId}:${fight + 1}`);
  if (boss) markCleared(progress, chapterId);
  else won[chapterId] = fight + 1;
  draft.events.push({ type: "story.advanced", chapterId, fight, boss });
};
