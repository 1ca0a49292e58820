import { useMemo } from "react";
import type { ConfigVersion, StoredDraft } from "../../contract/config.ts";
import type { Config } from "../../game/kernel/definition.ts";
import type { ConfigProblem } from "../../game/kernel/problem.ts";
import { configSchema } from "../../game/play/config.ts";
import { checkConfig } from "../../game/publishing/check-config.ts";
import { type Change, diff } from "../../game/publishing/diff.ts";
import { applyChanges, type Conflict } from "../../game/publishing/merge.ts";
import { callApi } from "../account/api.ts";
import { serverNow } from "../http.ts";
import { useAdminQuery } from "./queries.ts";

export interface Draft {
  live: ConfigVersion;
  stored: StoredDraft;
  /** The live config with this editor's changes. Its shape is valid, but it may fail the checks. */
  config: Config;
  /** What publishing would change. */
  changes: Change[];
  conflicts: Conflict[];
  problems: ConfigProblem[];
}

function draftOf(live: ConfigVersion, stored: StoredDraft): Draft {
  const { result, conflicts } = applyChanges(live.config, stored.changes, "mine");
  const config = configSchema.safeParse(result).data ?? live.config;
  const { problems } = checkConfig(result, live.config, serverNow());
  return { live, stored, config, changes: diff(live.config, result), conflicts, problems };
}

export function useDraft(): { draft: Draft | undefined; error: Error | null } {
  const live = useAdminQuery("GET /admin/config");
  const stored = useAdminQuery("GET /admin/draft");
  const draft = useMemo(() => live.data && stored.data && draftOf(live.data, stored.data), [live.data, stored.data]);
  return { draft, error: live.error ?? stored.error };
}

export function replaceChanges({ stored }: Draft, changes: Change[]): Promise<StoredDraft> {
  return callApi("PUT /admin/draft", { body: { revision: stored.revision, changes } });
}

/** Adds edits to the draft. One that clashes with a newer publish is kept as it is, so that the editor is asked. */
export function addChanges(draft: Draft, edits: Change[]): Promise<StoredDraft> {
  const all = [...draft.stored.changes, ...edits];
  const { result, conflicts } = applyChanges(draft.live.config, all, "mine");
  return replaceChanges(draft, conflicts.length > 0 ? all : diff(draft.live.config, result));
}

export function settleConflicts(draft: Draft, winner: "mine" | "theirs"): Promise<StoredDraft> {
  const { result } = applyChanges(draft.live.config, draft.stored.changes, winner);
  return replaceChanges(draft, diff(draft.live.config, result));
}
