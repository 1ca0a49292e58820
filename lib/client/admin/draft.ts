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

export interface ConfigDraft {
  published: ConfigVersion;
  stored: StoredDraft;
  /** The published config with this editor's changes. Its shape is valid, but it may fail the checks. */
  config: Config;
  /** What publishing would change. */
  changes: Change[];
  conflicts: Conflict[];
  problems: ConfigProblem[];
}

function draftOf(published: ConfigVersion, stored: StoredDraft): ConfigDraft {
  const { result, conflicts } = applyChanges(published.config, stored.changes, "mine");
  const config = configSchema.safeParse(result).data ?? published.config;
  const { problems } = checkConfig(result, published.config, serverNow());
  return { published, stored, config, changes: diff(published.config, result), conflicts, problems };
}

export function useDraft(): { draft: ConfigDraft | undefined; error: Error | null } {
  const published = useAdminQuery("GET /admin/config");
  const stored = useAdminQuery("GET /admin/draft");
  const draft = useMemo(
    () => published.data && stored.data && draftOf(published.data, stored.data),
    [published.data, stored.data],
  );
  return { draft, error: published.error ?? stored.error };
}

export function replaceChanges({ stored }: ConfigDraft, changes: Change[]): Promise<StoredDraft> {
  return callApi("PUT /admin/draft", { body: { revision: stored.revision, changes } });
}

/** Adds edits to the draft. One that clashes with a newer publish is kept as it is, so that the editor is asked. */
export function addChanges(draft: ConfigDraft, edits: Change[]): Promise<StoredDraft> {
  const all = [...draft.stored.changes, ...edits];
  const { result, conflicts } = applyChanges(draft.published.config, all, "mine");
  return replaceChanges(draft, conflicts.length > 0 ? all : diff(draft.published.config, result));
}

export function settleConflicts(draft: ConfigDraft, winner: "mine" | "theirs"): Promise<StoredDraft> {
  const { result } = applyChanges(draft.published.config, draft.stored.changes, winner);
  return replaceChanges(draft, diff(draft.published.config, result));
}
