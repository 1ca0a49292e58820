import QuickLRU from "quick-lru";
import type { WrittenState } from "./written-state.ts";

export interface RecentSave {
  /** Names the very row that was written. The copy counts only while the database still has that row. */
  stamp: string;
  /** As text, so that no command can reach the objects of an earlier one. */
  written: WrittenState;
}

/** What this instance last committed for each player, which spares their next command fetching and checking it. */
export const recentSaves = new QuickLRU<string, RecentSave>({ maxSize: 1000 });
