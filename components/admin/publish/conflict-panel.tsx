import type { ReactNode } from "react";
import { type ConfigDraft, settleConflicts } from "@/lib/client/admin/draft.ts";
import { useAdminAction } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { publishMessages as m } from "@/lib/i18n/admin/editor.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ChangeTable } from "./change-table.tsx";

export function ConflictPanel({ draft }: { draft: ConfigDraft }): ReactNode {
  const t = useTranslate();
  const settle = useAdminAction((winner: "mine" | "theirs") => settleConflicts(draft, winner));
  if (draft.conflicts.length === 0) return null;
  return (
    <Panel title={t(m.conflicts)} className="border-danger">
      <p>{t(m.conflictIntro)}</p>
      <ChangeTable
        config={draft.config}
        headings={[m.theirs, m.mine]}
        changes={draft.conflicts.map((conflict) => ({ ...conflict, before: conflict.theirs }))}
      />
      <div className="flex gap-2">
        <Button onClick={() => settle.mutate("theirs")}>{t(m.keepTheirs)}</Button>
        <Button onClick={() => settle.mutate("mine")}>{t(m.keepMine)}</Button>
      </div>
      <ErrorNotice error={settle.error} />
    </Panel>
  );
}
