import { define } from "../../kernel/definition.ts";
import { bundleEvents } from "./events.ts";

export const bundleDefinition = define({
  events: bundleEvents,
  refusals: ["unknown_edition", "unknown_gear", "unknown_item"],
  problems: ["no_such_edition"],
  reasons: ["grant", "takeBack", "mail"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    bundle: typeof bundleDefinition;
  }
}
