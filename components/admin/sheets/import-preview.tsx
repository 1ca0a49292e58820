import { type ReactNode, useMemo, useState } from "react";
import { addChanges, type ConfigDraft } from "@/lib/client/admin/draft.ts";
import { narrow } from "@/lib/client/admin/narrow.ts";
import { useAdminAction } from "@/lib/client/admin/queries.ts";
import { serverNow } from "@/lib/client/http.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { checkConfig } from "@/lib/game/publishing/check-config.ts";
import { type Change, partsOf } from "@/lib/game/publishing/diff.ts";
import { applyChanges } from "@/lib/game/publishing/merge.ts";
import { editorMessages } from "@/lib/i18n/admin/editor.ts";
import { sheetMessages as m } from "@/lib/i18n/admin/sheets.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { ChangeTable } from "../publish/change-table.tsx";
import { ProblemList } from "../publish/problem-list.tsx";

const SHOWN_AT_FIRST = 100;

/** Something new is shown field by field, so that a wrong encoding is seen in whichever language it garbles. */
function spelledOut(change: Change): Change[] {
  const parts = change.before === undefined ? partsOf(change.after) : undefined;
  return parts ? [...parts].flatMap(([key, after]) => spelledOut({ path: [...change.path, key], after })) : [change];
}

interface ImportPreviewProps {
  draft: ConfigDraft;
  changes: Change[];
  onSaved(): void;
}

/** What a well-formed file would do to the draft. A failed check may wait there, as its cure may lie in another list. */
export function ImportPreview({ draft, changes, onSaved }: ImportPreviewProps): ReactNode {
  const t = useTranslate();
  const [showsAll, setShowsAll] = useState(false);
  const save = useAdminAction(() => addChanges(draft, changes));
  const { config, problems } = useMemo(() => {
    const config = applyChanges(draft.config, changes, "mine").result as Config;
    return { config, problems: checkConfig(config, draft.published.config, serverNow()).problems };
  }, [draft, changes]);
  const rows = changes.flatMap(spelledOut).flatMap(narrow);
  const shown = showsAll ? rows : rows.slice(0, SHOWN_AT_FIRST);

  if (changes.length === 0) return <Notice tone="success">{t(m.unchanged)}</Notice>;
  return (
    <>
      <p role="status" className="font-bold">
        {t(m.changes, { count: rows.length })}
      </p>
      <ChangeTable config={config} changes={shown} />
      {shown.length < rows.length && (
        <Button onClick={() => setShowsAll(true)}>{t(m.showAll, { count: rows.length })}</Button>
      )}
      {problems.length > 0 && <Notice tone="warning">{t(m.wouldFail)}</Notice>}
      <ProblemList config={config} problems={problems} />
      <ErrorNotice error={save.error} />
      <Button look="primary" disabled={save.isPending} onClick={() => save.mutate(undefined, { onSuccess: onSaved })}>
        {t(editorMessages.save)}
      </Button>
    </>
  );
}
