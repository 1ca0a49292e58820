import type { ReactNode } from "react";
import { BackupProblem } from "@/lib/client/backup/problem.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { backupProblemMessages } from "@/lib/i18n/backup/messages.ts";
import { ErrorNotice, Notice } from "../ui/notice.tsx";

export function ProblemNotice({ error }: { error: Error | null }): ReactNode {
  const t = useTranslate();
  if (!(error instanceof BackupProblem)) return <ErrorNotice error={error} />;
  return <Notice tone="error">{t(backupProblemMessages[error.code], error.params)}</Notice>;
}
