import { useEffect, useEffectEvent } from "react";
import { placeOfKey } from "@/lib/client/keyboard/keyboard.ts";
import { type Control, controlOf, currentKeys } from "@/lib/client/operations/keys.ts";
import type { Pad } from "@/lib/client/operations/pad.ts";

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox]), select, textarea");
}

/** Feeds the pad, and tells `onPress` of each new press. Keys held through a dialog still count after it. */
export function useKeyboard(pad: Pad, onPress: (control: Control | "escape") => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    const listening = new AbortController();
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping(event)) return;
      const isInDialog = document.querySelector("dialog[open]") !== null;
      const control = event.code === "Escape" && !isInDialog ? "escape" : controlOf(currentKeys(), placeOfKey(event));
      if (!control) return;
      // Space must still work a focused button, and the keys a dialog or a page with nobody to steer.
      const isSteering = !isInDialog && document.querySelector("canvas") !== null;
      if (isSteering && !(event.code === "Space" && event.target instanceof HTMLButtonElement)) event.preventDefault();
      if (event.repeat) return;
      if (control !== "escape") pad.press(control);
      press(control);
    }
    function onKeyUp(event: KeyboardEvent): void {
      const control = controlOf(currentKeys(), placeOfKey(event));
      if (control) pad.release(control);
    }
    addEventListener("keydown", onKeyDown, listening);
    addEventListener("keyup", onKeyUp, listening);
    addEventListener("blur", () => pad.releaseAll(), listening);
    return () => listening.abort();
  }, [pad]);
}
