import { define } from "../../kernel/definition.ts";
import { liveSections } from "./config.ts";
import { liveEvents } from "./events.ts";

export const liveDefinition = define({
  sections: liveSections,
  events: liveEvents,
  refusals: [
    "live_running",
    "live_queue_delayed",
    "live_over",
    "live_not_your_turn",
    "live_unknown_match",
    "live_invitation_gone",
    "live_own_invitation",
    "live_rival_left",
    "live_emote_limit",
    "live_accounts_only",
    "live_seat_gone",
  ],
  battles: ["live"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    live: typeof liveDefinition;
  }
}
