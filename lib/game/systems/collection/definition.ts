import { define } from "../../kernel/definition.ts";
import { collectionSchema } from "./collection.ts";
import { workshopSchema } from "./config.ts";

export const collectionDefinition = define({
  sections: { workshop: workshopSchema },
  fields: { cards: collectionSchema },
  refusals: ["card_not_owned"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    collection: typeof collectionDefinition;
  }
}
