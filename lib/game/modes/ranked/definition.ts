import { define } from "../../kernel/definition.ts";

export const rankedDefinition = define({
  parts: ["rating"],
  battles: ["ranked"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    ranked: typeof rankedDefinition;
  }
}
