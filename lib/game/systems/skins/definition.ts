import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { skinSchema } from "./config.ts";
import { skinsEvents } from "./events.ts";
import { skinsStateSchema } from "./state.ts";

export const skinsDefinition = define({
  sections: { skins: z.array(skinSchema).check(z.maxLength(100)) },
  fields: { skins: skinsStateSchema },
  events: skinsEvents,
  refusals: ["unknown_skin", "skin_locked", "skin_owned"],
  reasons: ["skin"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    skins: typeof skinsDefinition;
  }
}
