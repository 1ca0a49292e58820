import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { AidClosure } from "@/lib/game/systems/review/aid.ts";
import { dailyDraftName } from "@/lib/i18n/daily-draft/name.ts";
import { ButtonLink } from "../ui/button.tsx";

/** The way back to a scored draft that keeps a page closed. A live battle has its own banner on every page. */
export function BackToDraft({ closure }: { closure: AidClosure | undefined }): ReactNode {
  const t = useTranslate();
  if (closure !== "draft_unaided") return null;
  return (
    <ButtonLink href="/draft" look="primary">
      {t(dailyDraftName)}
    </ButtonLink>
  );
}
