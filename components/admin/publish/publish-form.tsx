import { type ReactNode, useState } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import type { Draft } from "@/lib/client/admin/draft.ts";
import { serverNow } from "@/lib/client/http.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { HOUR_MS } from "@/lib/game/core/time.ts";
import { publishMessages as m, problemMessages } from "@/lib/i18n/admin-editor.ts";
import { fieldNames } from "@/lib/i18n/admin-fields.ts";
import type { Publication } from "@/lib/server/contract/config.ts";
import { Checkbox } from "../../ui/checkbox.tsx";
import { NumberField } from "../form/number-field.tsx";
import { ReasonForm } from "../shell/reason-form.tsx";

export interface Published {
  version: number;
  scheduled: boolean;
}

export function PublishForm({
  draft,
  onPublished,
}: {
  draft: Draft;
  onPublished(published: Published): void;
}): ReactNode {
  const t = useTranslate();
  const [startsAt, setStartsAt] = useState<number>();
  const { live, stored, config, conflicts, problems } = draft;
  const scheduled = startsAt !== undefined;
  const unreadable = Number.isNaN(startsAt);

  async function publish(reason: string): Promise<void> {
    const body: Publication = { baseVersion: live.version, config, reason, startsAt, draftRevision: stored.revision };
    onPublished({ ...(await callApi<{ version: number }>("/admin/config", { body })), scheduled });
  }

  return (
    <ReasonForm
      action={t(scheduled ? m.schedule : m.publishNow)}
      act={publish}
      obstacle={unreadable || problems.length + conflicts.length > 0 ? t(m.blocked) : undefined}
    >
      <Checkbox
        label={t(m.later)}
        checked={scheduled}
        onChange={(later) => setStartsAt(later ? (Math.floor(serverNow() / HOUR_MS) + 1) * HOUR_MS : undefined)}
      />
      {scheduled && (
        <NumberField
          kind="instant"
          label={t(fieldNames.startsAt)}
          error={unreadable ? t(problemMessages.invalid) : undefined}
          value={startsAt}
          onChange={setStartsAt}
        />
      )}
    </ReasonForm>
  );
}
