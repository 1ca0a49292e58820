import { define } from "../../kernel/definition.ts";
import { fairnessEvents } from "./events.ts";
import { drawSeedSchema } from "./seeds.ts";
import { chanceSlice } from "./state.ts";

export const fairnessDefinition = define({
  fields: { drawSeed: drawSeedSchema },
  slices: [chanceSlice],
  events: fairnessEvents,
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    fairness: typeof fairnessDefinition;
  }
}
