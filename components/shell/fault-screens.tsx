"use client";

import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { isOffline, Refused } from "@/lib/client/refused.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { DamagedSlice } from "@/lib/game/kernel/slice.ts";
import { faultMessages } from "@/lib/i18n/shell/faults.ts";
import { frameMessages as m } from "@/lib/i18n/shell/frame.ts";
import { SaveRescue } from "../backup/save-rescue.tsx";
import { buttonClasses } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

function Fault({ message, children }: { message: Localized; children?: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <main className="mx-auto flex max-w-md flex-col gap-4 px-3 py-24">
      <h1 className="text-lg font-bold">{t(message)}</h1>
      {children}
      {/* A plain link reloads the page, which also picks up a new release. */}
      <a href="/" className={buttonClasses("primary")}>
        {t(m.lobby)}
      </a>
    </main>
  );
}

export function NotFoundScreen(): ReactNode {
  return <Fault message={faultMessages.not_found} />;
}

export function CrashScreen({ error }: { error: Error }): ReactNode {
  const damage = error instanceof DamagedSlice ? new Refused("save_damaged", { field: error.field }) : null;
  return (
    <Fault message={isOffline(error) ? faultMessages.offline : m.crashed}>
      <ErrorNotice error={damage} />
      <SaveRescue error={damage} />
    </Fault>
  );
}
