import { define } from "../../kernel/definition.ts";
import { goodsEvents } from "./events.ts";

export const goodsDefinition = define({
  events: goodsEvents,
  refusals: ["unknown_edition"],
  reasons: ["grant", "takeBack", "mail"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    goods: typeof goodsDefinition;
  }
}
