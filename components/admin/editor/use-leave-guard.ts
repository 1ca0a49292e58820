import { useEffect, useEffectEvent } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { editorMessages as m } from "@/lib/i18n/admin-editor.ts";

/** Asks before a link or a closed tab drops unsaved edits. Returns the same question for any other way out. */
export function useLeaveGuard(unsaved: boolean): () => boolean {
  const t = useTranslate();
  const mayLeave = (): boolean => !unsaved || window.confirm(t(m.unsavedQuestion));
  const onClick = useEffectEvent((event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest("a[href]") && !mayLeave()) event.preventDefault();
  });

  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    window.addEventListener("click", onClick, { capture: true, signal: listening.signal });
    window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [unsaved]);
  return mayLeave;
}
