import { define } from "../../kernel/definition.ts";

export const practiceDefinition = define({
  refusals: ["practice_unplayable"],
  battles: ["practice"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    practice: typeof practiceDefinition;
  }
}
