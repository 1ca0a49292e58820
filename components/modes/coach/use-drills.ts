import { useMemo } from "react";
import type { Game } from "@/lib/client/game.ts";
import { type DrillTask, taskOf } from "@/lib/game/modes/coach/drills.ts";
import { coachSlice, type Drill, daysUntilDue } from "@/lib/game/modes/coach/state.ts";
import { wouldAssist } from "@/lib/game/systems/review/replay.ts";

export interface ListedDrill extends Drill, DrillTask {
  days: number;
  /** It is due, and would not solve the running battle. */
  isReady: boolean;
}

/** The player's drills, the soonest first. */
export function useDrills(game: Game): ListedDrill[] {
  const { drills } = coachSlice.read(game.player);
  const tasks = useMemo(
    () =>
      drills.flatMap((drill) => {
        const task = taskOf(drill.code);
        return task ? { ...drill, ...task } : [];
      }),
    [drills],
  );
  return tasks
    .map((drill) => {
      const days = daysUntilDue(drill, game);
      return { ...drill, days, isReady: days === 0 && !wouldAssist(drill.setup, game.player.battle) };
    })
    .sort((a, b) => a.days - b.days);
}
