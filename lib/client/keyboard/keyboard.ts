import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { readOptionalJson, writeOptional } from "../storage.ts";
import { hintedPlace, type KeyboardLayout, keyName, layoutOf, learn, QWERTY } from "./layout.ts";

// Games go by a key's place, and hints name what that key types. Only Chromium tells the layout, and only on HTTPS.
// Elsewhere it is learnt from the keys that are pressed, and a key that proves a hint wrong first does what the hint said.

const STORAGE_KEY = "hero_key_layout";

type Told = Navigator & { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };

const listeners = new Set<() => void>();
/** What each key counted as when it went down, which holds while it repeats and when it comes up. */
const pressedAs = new Map<string, string>();
let layout = QWERTY;

function adopt(next: KeyboardLayout): void {
  if (next === layout) return;
  layout = next;
  for (const listener of listeners) listener();
}

function watch({ code, key, repeat, ctrlKey, metaKey, altKey, shiftKey, isComposing }: KeyboardEvent): void {
  // Autofill sends a `keydown` that has no key.
  if (repeat || !code) return;
  const isPlain = !(ctrlKey || metaKey || altKey || isComposing || (shiftKey && !/[a-z\d]/i.test(key)));
  const typed = isPlain ? key.toLowerCase() : "";
  pressedAs.set(code, hintedPlace(layout, code, typed));
  const learnt = learn(layout, code, typed);
  if (learnt !== layout) writeOptional("localStorage", STORAGE_KEY, JSON.stringify(learnt));
  adopt(learnt);
}

async function askBrowser(): Promise<void> {
  // It refuses inside another site's frame.
  const told = await (navigator as Told).keyboard?.getLayoutMap?.().catch(() => undefined);
  if (told?.size) adopt(layoutOf(told));
}

if (typeof document !== "undefined") {
  const stored = z.record(z.string(), z.string()).safeParse(readOptionalJson("localStorage", STORAGE_KEY)).data;
  layout = layoutOf(Object.entries(stored ?? {}));
  addEventListener("keydown", watch, { capture: true });
  addEventListener("focus", askBrowser);
  void askBrowser();
}

/** Handlers use this and not `event.code`, so that the key which a hint names is the one that works. */
export function placeOfKey({ code }: KeyboardEvent): string {
  return pressedAs.get(code) ?? code;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLayout(): KeyboardLayout {
  return useSyncExternalStore(
    subscribe,
    () => layout,
    () => QWERTY,
  );
}

/** Fills placeholders such as `{KeyW}` in a hint. */
export function useKeyNames(): Record<string, string> {
  const current = useLayout();
  return Object.fromEntries(Object.keys(current).map((code) => [code, keyName(current, code)]));
}
