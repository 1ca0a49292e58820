import * as z from "zod/mini";
import { provenScore } from "../../engine/opponent.ts";
import { play } from "../../engine/position.ts";
import { rule } from "../../kernel/command.ts";
import { at } from "../../kernel/lists.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import { moveSchema } from "../../systems/battle/state.ts";
import { aidClosedIn } from "../../systems/review/aid.ts";
import { wouldAssist } from "../../systems/review/replay.ts";
import { dayOf } from "../../systems/wallet/daily.ts";
import { MOST_DRILLS } from "./config.ts";
import { newDrills, soundDrills, taskOf } from "./drills.ts";
import { coachSlice, drillCodeSchema, dueDrills, KEPT_KEYS } from "./state.ts";

export default {
  /** Adds drills while there is room, due at once. Each code is a review link's, of a battle up to a move of side 0. */
  "coach.collect": rule({
    /** Nothing is at stake, so the player's word that these were their mistakes is enough. */
    schema: z.strictObject({
      type: z.literal("coach.collect"),
      codes: z.array(drillCodeSchema).check(z.maxLength(MOST_DRILLS)),
    }),
    run(draft, { codes }) {
      if (!draft.config.coach.open) return refuse("feature_off");
      if (!codes.every(taskOf)) return refuse("invalid_request", { field: "codes" });
      const book = coachSlice.edit(draft);
      book.drills = soundDrills(book);
      for (const code of newDrills(book, draft.config, codes)) book.drills.push({ code, streak: 0, due: dayOf(draft) });
    },
  }),
  /** Answers a drill that is due. Any best move is right. */
  "coach.answer": rule({
    schema: z.strictObject({ type: z.literal("coach.answer"), code: drillCodeSchema, ...moveSchema.shape }),
    thinks: true,
    run(draft, { code, hand, cell }) {
      const closure = draft.config.coach.open ? aidClosedIn(draft) : "feature_off";
      if (closure) return refuse(closure);
      const book = coachSlice.edit(draft);
      const drill = dueDrills(book, draft).find((each) => each.code === code);
      const task = drill && taskOf(code);
      if (!drill || !task) return refuse("drill_not_due");
      if (wouldAssist(task.setup, draft.state.battle)) return refuse("battle_running");
      const played = play(task.position, { hand, cell });
      if (isRefusal(played)) return played;
      const best = provenScore(task.position, draft);
      const reached = best === undefined ? undefined : provenScore(played.after, draft);
      if (reached === undefined) return refuse("drill_unjudged");

      const right = reached === best;
      const { intervalDays } = draft.config.coach;
      const days = right ? (intervalDays[drill.streak] ?? null) : at(intervalDays, 0);
      if (days === null) {
        book.drills = book.drills.filter((each) => each !== drill);
        book.solved = [task.key, ...book.solved].slice(0, KEPT_KEYS);
      } else Object.assign(drill, { streak: right ? drill.streak + 1 : 0, due: dayOf(draft) + days });
      draft.events.push({ type: "coach.answered", right, days });
    },
  }),
};
