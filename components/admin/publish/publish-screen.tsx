"use client";

import { type ReactNode, useState } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import { type Draft, replaceChanges, useDraft } from "@/lib/client/admin/draft.ts";
import { useAdminAction } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { adminMessages } from "@/lib/i18n/admin.ts";
import { publishMessages as m } from "@/lib/i18n/admin-editor.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { PageTitle, Panel } from "../../ui/panel.tsx";
import { Loaded } from "../shell/loaded.tsx";
import { ReasonForm } from "../shell/reason-form.tsx";
import { ChangeTable } from "./change-table.tsx";
import { ConflictPanel } from "./conflict-panel.tsx";
import { ProblemList } from "./problem-list.tsx";

function DiscardButton({ draft }: { draft: Draft }): ReactNode {
  const t = useTranslate();
  const [asking, setAsking] = useState(false);
  const discard = useAdminAction(() => replaceChanges(draft, []));
  return (
    <>
      <Button look="danger" onClick={() => setAsking(true)} className="self-start">
        {t(m.discard)}
      </Button>
      <ErrorNotice error={discard.error} />
      {asking && (
        <Confirm
          title={t(m.discard)}
          onClose={() => setAsking(false)}
          onConfirm={() => discard.mutate(undefined, { onSettled: () => setAsking(false) })}
        >
          {t(m.discardQuestion)}
        </Confirm>
      )}
    </>
  );
}

function Review({ draft, onPublished }: { draft: Draft; onPublished(version: number): void }): ReactNode {
  const t = useTranslate();
  const { live, stored, config, changes, conflicts, problems } = draft;

  async function publish(reason: string): Promise<void> {
    const body = { baseVersion: live.version, config, reason, draftRevision: stored.revision };
    onPublished((await callApi<{ version: number }>("/admin/config", { body })).version);
  }

  return (
    <>
      <ConflictPanel draft={draft} />
      <Panel title={t(m.checks)}>
        {problems.length > 0 ? (
          <ProblemList config={config} problems={problems} />
        ) : (
          <Notice tone="success">{t(m.passed)}</Notice>
        )}
      </Panel>
      <Panel title={t(m.changes)}>
        <ChangeTable config={config} changes={changes} />
        <DiscardButton draft={draft} />
      </Panel>
      <Panel title={t(adminMessages.publish)} className="max-w-xl">
        <ReasonForm
          action={t(m.publishNow)}
          act={publish}
          obstacle={problems.length + conflicts.length > 0 ? t(m.blocked) : undefined}
        />
      </Panel>
    </>
  );
}

export function PublishScreen(): ReactNode {
  const t = useTranslate();
  const { draft: data, error } = useDraft();
  const [published, setPublished] = useState<number>();
  return (
    <>
      <PageTitle>{t(adminMessages.publish)}</PageTitle>
      {published && <Notice tone="success">{t(m.published, { version: published })}</Notice>}
      <Loaded query={{ data, error }}>
        {(draft) => (
          <>
            <p className="text-body">
              {t(m.live, { version: draft.live.version })} {draft.changes.length === 0 && t(m.noChanges)}
            </p>
            {draft.changes.length + draft.conflicts.length > 0 && <Review draft={draft} onPublished={setPublished} />}
          </>
        )}
      </Loaded>
    </>
  );
}
