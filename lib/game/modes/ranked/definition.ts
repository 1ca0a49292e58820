import { define } from "../../kernel/definition.ts";
import { rankedSections } from "./config.ts";

export const rankedDefinition = define({
  sections: rankedSections,
  parts: ["rating"],
  battles: ["ranked"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    ranked: typeof rankedDefinition;
  }
}
