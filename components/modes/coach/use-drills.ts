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
  return coachSlice
    .read(game.player)
    .drills.flatMap((drill) => {
      const [task, days] = [taskOf(drill.code), daysUntilDue(drill, game)];
      return task
        ? { ...drill, ...task, days, isReady: days === 0 && !wouldAssist(task.setup, game.player.battle) }
        : [];
    })
    .sort((a, b) => a.days - b.days);
}
