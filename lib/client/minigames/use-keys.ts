import { useEffect, useEffectEvent } from "react";
import { isInputGuarded } from "../input-guard.ts";
import { placeOfKey } from "../keyboard/keyboard.ts";
import { onDigitRow } from "../keyboard/layout.ts";

/**
 * Handlers by `KeyboardEvent.code`, which names a key's place, so a Korean or French layout works too. A held key
 * counts once. Space and Enter are left to a control that has the focus.
 */
export function useKeys(handlers: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler = handlers[onDigitRow(placeOfKey(event))];
    const owner = ["Space", "Enter"].includes(event.code) ? "dialog, button, a" : "dialog";
    const isOwned = event.target instanceof Element && event.target.closest(owner);
    if (!handler || isOwned || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat && !isInputGuarded()) handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
