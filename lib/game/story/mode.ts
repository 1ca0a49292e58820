import type { Mode } from "../core/mode.ts";
import { markCleared } from "./progress.ts";
import { storySlice } from "./state.ts";

export const storyMode: Mode = {
  slices: [storySlice],
  /** A chapter opens only after all before it, so an edited save gives up every reward that it skips. */
  carry(draft, guest): void {
    const theirs = storySlice.read(guest);
    for (const { id } of draft.config.storyChapters) {
      const { cleared, won } = storySlice.read(draft.state);
      const fights = theirs.won[id] ?? 0;
      if (theirs.cleared.includes(id)) markCleared(storySlice.edit(draft), id);
      else if (!cleared.includes(id) && fights > (won[id] ?? 0)) storySlice.edit(draft).won[id] = fights;
    }
  },
};
