import { define } from "../../kernel/definition.ts";
import { boardEvents } from "./events.ts";

export const boardsDefinition = define({
  events: boardEvents,
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    boards: typeof boardsDefinition;
  }
}
