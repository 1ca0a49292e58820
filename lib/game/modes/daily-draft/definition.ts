import { define } from "../../kernel/definition.ts";
import { dailyDraftSections } from "./config.ts";
import { dailyDraftSlice, draftSecrets } from "./state.ts";

export const dailyDraftDefinition = define({
  sections: dailyDraftSections,
  slices: [dailyDraftSlice, draftSecrets],
  refusals: ["draft_moved_on", "draft_running", "draft_too_dear", "draft_not_dealt"],
  problems: ["draft_too_few_cards"],
  reasons: ["dailyDraft"],
  parts: ["draft"],
  battles: ["dailyDraft"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    dailyDraft: typeof dailyDraftDefinition;
  }
}
