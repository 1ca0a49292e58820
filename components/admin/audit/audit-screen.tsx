"use client";

import type { ReactNode } from "react";
import { useAdminQuery } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Change } from "@/lib/game/checks/diff.ts";
import type { Config } from "@/lib/game/config.ts";
import { adminMessages as m } from "@/lib/i18n/admin.ts";
import { auditActionNames } from "@/lib/i18n/admin-audit.ts";
import type { AuditEntry } from "@/lib/server/contract/audit.ts";
import type { ConfigVersion } from "@/lib/server/contract/config.ts";
import { PageTitle } from "../../ui/panel.tsx";
import { ChangeTable } from "../publish/change-table.tsx";
import { Loaded } from "../shell/loaded.tsx";
import { Moment } from "../shell/moment.tsx";
import { PagedTable } from "../shell/paged-table.tsx";

function changesOf({ before, after }: AuditEntry): Change[] {
  return Object.keys({ ...before, ...after }).map((key) => ({
    path: key.split("."),
    before: before[key],
    after: after[key],
  }));
}

function Act({ entry, config }: { entry: AuditEntry; config: Config }): ReactNode {
  const t = useTranslate();
  return (
    <details>
      <summary className="py-2 font-bold">{t(auditActionNames[entry.action], { subject: entry.subject })}</summary>
      <ChangeTable config={config} changes={changesOf(entry)} />
    </details>
  );
}

export function AuditScreen(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <PageTitle>{t(m.audit)}</PageTitle>
      <Loaded query={useAdminQuery<ConfigVersion>("/config")}>
        {({ config }) => (
          <PagedTable<AuditEntry>
            label={t(m.audit)}
            path="/audit"
            columns={[
              { title: t(m.when), cell: ({ at }) => <Moment at={at} /> },
              { title: t(m.who), cell: ({ actor }) => actor },
              { title: t(m.what), cell: (entry) => <Act entry={entry} config={config} /> },
              { title: t(m.reason), cell: ({ reason }) => reason },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}
