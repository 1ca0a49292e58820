import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { battleConfigSchema } from "./config.ts";
import { battleEvents } from "./events.ts";
import { levelsSchema } from "./levels.ts";
import { repliesSlice } from "./replies.ts";
import { battleSchema, recordSchema } from "./state.ts";

export const battleDefinition = define({
  sections: { battle: battleConfigSchema, ai: levelsSchema },
  fields: { battle: z.nullable(battleSchema), record: recordSchema },
  slices: [repliesSlice],
  events: battleEvents,
  refusals: ["battle_running", "no_battle", "stale_move", "live_unaided", "draft_unaided"],
  reasons: ["battle"],
  counters: ["battlesFinished", "battlesWon", "cardsFlipped"],
  milestones: ["rankedWins"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    battle: typeof battleDefinition;
  }
}
