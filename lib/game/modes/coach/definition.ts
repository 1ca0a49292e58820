import { define } from "../../kernel/definition.ts";

export const coachDefinition = define({});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    coach: typeof coachDefinition;
  }
}
