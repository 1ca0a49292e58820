import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { integer } from "../../kernel/schema.ts";

export const friendsDefinition = define({
  sections: {
    friends: z.strictObject({
      /** Sent requests count too, so that accepting one never overfills its sender's list. */
      mostFriends: integer(1, 200),
      requestsPerDay: integer(1, 200),
      requestDays: integer(1, 90),
      quietMinutes: integer(1, 1440),
    }),
  },
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    friends: typeof friendsDefinition;
  }
}
