import { type ReactNode, useState } from "react";
import type { GainsReview } from "@/lib/client/admin/gains.ts";
import { useRight } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Rollback } from "@/lib/contract/config.ts";
import { areSameFigures, type GainFigures } from "@/lib/game/publishing/gains.ts";
import { gainMessages as m } from "@/lib/i18n/admin/publishing.ts";
import { Checkbox } from "../../ui/checkbox.tsx";
import { ReasonForm } from "../shell/reason-form.tsx";

export type Signature = Pick<Rollback, "reason" | "confirmGains">;

interface ReleaseFormProps {
  action: string;
  act(signature: Signature): Promise<unknown>;
  obstacle?: string;
  review: GainsReview | undefined;
  children?: ReactNode;
}

/** The form that makes a new version, where an owner can confirm its gains. */
export function ReleaseForm({ action, act, obstacle, review, children }: ReleaseFormProps): ReactNode {
  const t = useTranslate();
  const isOwner = useRight("manage");
  // The figures themselves, so that the tick goes if they change.
  const [ticked, setTicked] = useState<GainFigures>();
  const confirms = review !== undefined && areSameFigures(review.figures, ticked);
  const unconfirmed = review?.pastLimit && !confirms ? t(isOwner ? m.confirmFirst : m.askOwner) : undefined;
  return (
    <ReasonForm
      action={action}
      act={(reason) => act({ reason, confirmGains: confirms ? ticked : undefined })}
      obstacle={obstacle ?? unconfirmed}
    >
      {children}
      {isOwner && review && !obstacle && !areSameFigures(review.figures, review.confirmed) && (
        <Checkbox
          label={t(m.confirm, review.figures)}
          hint={t(m.confirmHint)}
          checked={confirms}
          onChange={(checked) => setTicked(checked ? review.figures : undefined)}
        />
      )}
    </ReasonForm>
  );
}
