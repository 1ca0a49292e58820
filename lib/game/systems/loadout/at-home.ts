import type * as z from "zod/mini";
import type { Draft, Rule } from "../../kernel/command.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import type { Feature } from "../features/config.ts";
import type { Loadout } from "./state.ts";
import { editLoadout } from "./storage.ts";

interface HomeRule<Schema extends z.ZodMiniType> {
  schema: Schema;
  feature?: Feature;
  /** It may take the stash past its limit, unless the stash is past it already. */
  overfills?: true;
  run(draft: Draft, loadout: Loadout, command: z.infer<Schema>): Refusal | undefined;
}

/** A rule that is refused while the loadout is in the field, or if it adds a row to a full stash. */
export function homeRule<Schema extends z.ZodMiniType>(definition: HomeRule<Schema>): Rule<Schema> {
  const { schema, feature, overfills, run } = definition;
  return {
    schema,
    run(draft, command): Refusal | undefined {
      if (feature && !draft.config.features[feature]) return refuse("feature_off");
      const loadout = editLoadout(draft);
      if (loadout.deployed) return refuse("loadout_deployed");
      const [before, limit] = [loadout.stash.length, draft.config.loadout.stashRows];
      const refusal = run(draft, loadout, command);
      if (refusal || (overfills && before <= limit)) return refusal;
      if (loadout.stash.length > Math.max(before, limit)) return refuse("stash_full", { limit });
    },
  };
}
