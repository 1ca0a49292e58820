import { useEffect, useEffectEvent } from "react";
import { backGuards } from "@/lib/client/back.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { editorMessages as m } from "@/lib/i18n/admin/editor.ts";

/** Asks before a link, Back or a closed tab drops unsaved edits. Returns the same question for any other way out. */
export function useLeaveGuard(unsaved: boolean): () => boolean {
  const t = useTranslate();
  const mayLeave = (): boolean => !unsaved || window.confirm(t(m.unsavedQuestion));
  const onClick = useEffectEvent((event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest("a[href]") && !mayLeave()) event.preventDefault();
  });
  // Back cannot be cancelled, only hidden from the router and undone.
  const onBack = useEffectEvent((state: unknown, address: string): boolean => {
    // At the same address, it has only closed a dialog.
    if (location.href === address || mayLeave()) return false;
    history.pushState(state, "", address);
    return true;
  });

  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    window.addEventListener("click", onClick, { capture: true, signal: listening.signal });
    window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal: listening.signal });
    const [state, address] = [history.state, location.href];
    const guard = (): boolean => onBack(state, address);
    backGuards.add(guard);
    return () => {
      listening.abort();
      backGuards.delete(guard);
    };
  }, [unsaved]);
  return mayLeave;
}
