import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { onDigitRow } from "../keyboard/layout.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

const STORAGE_KEY = "hero_operation_keys";

/** By `KeyboardEvent.code`, the key's place, so that neither a layout nor an input method moves it. */
export const DEFAULT_KEYS = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  dash: "Space",
  skill1: "Digit1",
  skill2: "Digit2",
  skill3: "Digit3",
  swap: "KeyQ",
  interact: "KeyF",
  medkit: "KeyH",
  map: "KeyM",
  bag: "KeyI",
  customise: "KeyU",
  gear: "KeyE",
  keys: "KeyK",
};
export type Control = keyof typeof DEFAULT_KEYS;
export type Keys = Record<Control, string>;
export const CONTROLS = Object.keys(DEFAULT_KEYS) as Control[];

/** These work too, unless they are given to something else. */
const ARROWS: Record<string, Control> = { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" };
/** The page and its dialogs need these. */
const RESERVED = /^(Escape|Tab|Enter|Meta|Control|Alt|F\d|$)/;

const keysSchema = z.record(z.enum(CONTROLS), z.string());
const listeners = new Set<() => void>();
let chosen: Keys | undefined;

export function currentKeys(): Keys {
  chosen ??= keysSchema.safeParse(readOptionalJson("localStorage", STORAGE_KEY)).data ?? DEFAULT_KEYS;
  return chosen;
}

export function setKeys(keys: Keys): void {
  chosen = keys;
  writeOptional("localStorage", STORAGE_KEY, JSON.stringify(keys));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useFieldKeys(): Keys {
  return useSyncExternalStore(subscribe, currentKeys, () => DEFAULT_KEYS);
}

export function controlOf(keys: Keys, code: string): Control | undefined {
  const holderOf = (key: string): Control | undefined => CONTROLS.find((control) => keys[control] === key);
  return holderOf(code) ?? holderOf(onDigitRow(code)) ?? ARROWS[code];
}

/** A key that was taken changes places with the old one, so that no control is left without. Nothing for a reserved key. */
export function rebound(keys: Keys, control: Control, code: string): Keys | undefined {
  if (RESERVED.test(code)) return undefined;
  const holder = CONTROLS.find((other) => keys[other] === code);
  return { ...keys, ...(holder && { [holder]: keys[control] }), [control]: code };
}
