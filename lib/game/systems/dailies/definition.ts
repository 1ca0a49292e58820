import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { routineConfigSchema } from "./config.ts";
import { routineEvents } from "./events.ts";
import { missionSchema } from "./mission-config.ts";
import { routineSchema } from "./state.ts";

export const dailiesDefinition = define({
  sections: { missions: z.array(missionSchema).check(z.maxLength(100)), routine: routineConfigSchema },
  fields: { routine: routineSchema },
  events: routineEvents,
  refusals: ["already_claimed", "mission_unfinished", "unknown_mission", "patrol_empty", "patrol_capped"],
  reasons: ["patrol", "mission", "attendance"],
  parts: ["missions", "attendance", "patrol"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    dailies: typeof dailiesDefinition;
  }
}
