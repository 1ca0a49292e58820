import { define } from "../../kernel/definition.ts";
import { profileEvents } from "./events.ts";
import { profileSchema } from "./state.ts";

export const profileDefinition = define({
  fields: { ...profileSchema.shape },
  events: profileEvents,
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    profile: typeof profileDefinition;
  }
}
