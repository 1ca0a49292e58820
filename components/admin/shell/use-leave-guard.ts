import { useEffect, useEffectEvent, useLayoutEffect } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { editorMessages as m } from "@/lib/i18n/admin-editor.ts";

const backGuards = new Set<(event: PopStateEvent) => void>();

function askGuards(event: PopStateEvent): void {
  for (const guard of backGuards) guard(event);
}

/**
 * For the console's frame. A window's listeners run in the order they were added, and the router's unmounts the form,
 * so this one is added before it and never removed.
 */
export function useBackListener(): void {
  useLayoutEffect(() => window.addEventListener("popstate", askGuards), []);
}

/** Asks before a link, Back or a closed tab drops unsaved edits. Returns the same question for any other way out. */
export function useLeaveGuard(unsaved: boolean): () => boolean {
  const t = useTranslate();
  const mayLeave = (): boolean => !unsaved || window.confirm(t(m.unsavedQuestion));
  const onClick = useEffectEvent((event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest("a[href]") && !mayLeave()) event.preventDefault();
  });
  // Back cannot be cancelled, only hidden from the router and undone.
  const onBack = useEffectEvent((event: PopStateEvent, state: unknown, address: string): void => {
    if (mayLeave()) return;
    event.stopImmediatePropagation();
    history.pushState(state, "", address);
  });

  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    window.addEventListener("click", onClick, { capture: true, signal: listening.signal });
    window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal: listening.signal });
    const [state, address] = [history.state, location.href];
    const guard = (event: PopStateEvent): void => onBack(event, state, address);
    backGuards.add(guard);
    return () => {
      listening.abort();
      backGuards.delete(guard);
    };
  }, [unsaved]);
  return mayLeave;
}
