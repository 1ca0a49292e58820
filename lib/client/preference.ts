import { useSyncExternalStore } from "react";
import { readOptional, writeOptional } from "./storage.ts";

export type PreferenceHook<Value> = () => [Value, (value: Value) => void];

/** A choice kept on this device. Prerendered pages show the first option. */
export function preference<const Value extends string>(
  key: string,
  options: readonly [Value, ...Value[]],
  initial?: () => Value,
): PreferenceHook<Value> {
  const listeners = new Set<() => void>();
  let chosen: Value | undefined;

  const read = (): Value => {
    chosen ??= options.find((option) => option === readOptional("localStorage", key)) ?? initial?.() ?? options[0];
    return chosen;
  };
  const write = (value: Value): void => {
    chosen = value;
    writeOptional("localStorage", key, value);
    for (const listener of listeners) listener();
  };
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return function usePreference() {
    return [useSyncExternalStore(subscribe, read, () => options[0]), write];
  };
}
