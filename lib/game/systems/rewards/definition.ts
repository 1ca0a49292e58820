import { define } from "../../kernel/definition.ts";
import { rewardEvents } from "./events.ts";

export const rewardsDefinition = define({
  events: rewardEvents,
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    rewards: typeof rewardsDefinition;
  }
}
