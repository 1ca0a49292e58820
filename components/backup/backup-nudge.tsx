import { type ReactNode, useEffect, useState } from "react";
import { askForPersistence, isNudgeDue, postponeNudge } from "@/lib/client/backup/nudge.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { nudgeMessages as m } from "@/lib/i18n/backup/nudge.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";

/** For a guest with progress. */
export function BackupNudge({ version }: { version: number }): ReactNode {
  const t = useTranslate();
  const [dismissedAt, setDismissedAt] = useState<number>();
  useEffect(askForPersistence, []);
  if (dismissedAt === version || !isNudgeDue({ version })) return null;

  function dismiss(): void {
    postponeNudge({ version });
    setDismissedAt(version);
  }

  return (
    <Panel title={t(m.title)} className="border-warning md:order-3 md:col-span-2">
      <div className="flex flex-col gap-3 md:flex-row md:items-center">
        <p className="flex-1 text-[13px] text-body">{t(m.why)}</p>
        <div className="grid grid-cols-3 gap-2">
          <ButtonLink href="/backup">{t(m.backUp)}</ButtonLink>
          <ButtonLink href="/account?sign-up">{t(m.signUp)}</ButtonLink>
          <Button onClick={dismiss}>{t(m.later)}</Button>
        </div>
      </div>
    </Panel>
  );
}
