import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { checkForRelease, hasInstallFailed, watchInstall } from "@/lib/client/offline/registration.ts";
import { readOptional, writeOptional } from "@/lib/client/storage.ts";
import { offlineMessages as m } from "@/lib/i18n/shell/offline.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

const DISMISSED_KEY = "hero_install_failure_dismissed";

export function InstallFailure(): ReactNode {
  const t = useTranslate();
  const failed = useSyncExternalStore(watchInstall, hasInstallFailed);
  const [dismissed, setDismissed] = useState(() => readOptional("sessionStorage", DISMISSED_KEY) !== null);
  const [retrying, setRetrying] = useState(false);
  if (!failed || dismissed) return null;

  function retry(): void {
    setRetrying(true);
    checkForRelease().then(() => setRetrying(false));
  }

  function dismiss(): void {
    writeOptional("sessionStorage", DISMISSED_KEY, "1");
    setDismissed(true);
  }

  return (
    <aside className="mx-auto max-w-6xl px-3 py-2">
      <Notice tone="warning">
        <div className="flex flex-wrap items-center gap-2">
          <p className="grow basis-80">{t(m.notInstalled)}</p>
          <Button disabled={retrying} onClick={retry}>
            {t(m.retry)}
          </Button>
          <Button onClick={dismiss}>{t(m.dismiss)}</Button>
        </div>
      </Notice>
    </aside>
  );
}
