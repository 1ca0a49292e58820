import { type ReactNode, useState } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import type { ConfigDraft } from "@/lib/client/admin/draft.ts";
import { useGainsReview } from "@/lib/client/admin/gains.ts";
import { serverNow } from "@/lib/client/http.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { HOUR_MS } from "@/lib/game/kernel/time.ts";
import { checkConfig } from "@/lib/game/publishing/check-config.ts";
import { publishMessages as m } from "@/lib/i18n/admin/editor.ts";
import { problemMessages } from "@/lib/i18n/admin/problems.ts";
import { sharedLabels } from "@/lib/i18n/admin/shared-labels.ts";
import { Checkbox } from "../../ui/checkbox.tsx";
import { NumberField } from "../form/number-field.tsx";
import { ProblemList } from "./problem-list.tsx";
import { ReleaseForm, type Signature } from "./release-form.tsx";

export interface Published {
  version: number;
  scheduled: boolean;
}

export function PublishForm({
  draft,
  onPublished,
}: {
  draft: ConfigDraft;
  onPublished(answer: Published): void;
}): ReactNode {
  const t = useTranslate();
  const [startsAt, setStartsAt] = useState<number>();
  const { published, stored, config, conflicts, problems } = draft;
  const scheduled = startsAt !== undefined;
  const unreadable = Number.isNaN(startsAt);
  const review = useGainsReview(config);
  // A season may begin while the version waits.
  const problemsThen =
    startsAt && problems.length === 0 ? checkConfig(config, published.config, startsAt).problems : [];

  async function publish(signature: Signature): Promise<void> {
    const body = {
      baseVersion: published.version,
      config,
      ...signature,
      startsAt,
      draftRevision: stored.revision,
    };
    onPublished({ ...(await callApi("POST /admin/config", { body })), scheduled });
  }

  return (
    <ReleaseForm
      action={t(scheduled ? m.schedule : m.publishNow)}
      act={publish}
      review={review}
      obstacle={unreadable || problems.length + problemsThen.length + conflicts.length > 0 ? t(m.blocked) : undefined}
    >
      <Checkbox
        label={t(m.later)}
        checked={scheduled}
        onChange={(later) => setStartsAt(later ? (Math.floor(serverNow() / HOUR_MS) + 1) * HOUR_MS : undefined)}
      />
      {scheduled && (
        <NumberField
          kind="instant"
          label={t(sharedLabels.startsAt)}
          error={unreadable ? t(problemMessages.invalid) : undefined}
          value={startsAt}
          onChange={setStartsAt}
        />
      )}
      <ProblemList config={config} problems={problemsThen} />
    </ReleaseForm>
  );
}
