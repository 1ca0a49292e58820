import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { isRefused } from "@/lib/client/refused.ts";
import { rescueMessages as m } from "@/lib/i18n/backup/rescue.ts";
import { ButtonLink } from "../ui/button.tsx";

/** The way out of a save that cannot be read or written. Nothing for any other error. */
export function SaveRescue({ error }: { error: Error | null }): ReactNode {
  const t = useTranslate();
  if (!isRefused(error, "save_damaged", "save_too_new", "storage_failed")) return null;
  return (
    <ButtonLink href="/backup" look="primary">
      {t(m.rescue)}
    </ButtonLink>
  );
}
