import { define } from "../../kernel/definition.ts";
import { featuresSchema } from "./config.ts";

export const featuresDefinition = define({
  sections: { features: featuresSchema },
  problems: ["dependency_off"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    features: typeof featuresDefinition;
  }
}
