import { useEffect, useEffectEvent } from "react";
import { HEADINGS, type Heading } from "../../game/modes/rpg/grid.ts";
import { placeOfKey } from "../keyboard/keyboard.ts";
import { useKeys } from "../minigames/use-keys.ts";
import type { Explorer } from "./use-explorer.ts";

const KEYS: Record<string, Heading> = {
  ArrowUp: "U",
  ArrowRight: "R",
  ArrowDown: "D",
  ArrowLeft: "L",
  KeyW: "U",
  KeyD: "R",
  KeyS: "D",
  KeyA: "L",
};

/** Kadan walks for as long as a key is down. */
export function useWalkKeys({ press, release }: Explorer): void {
  useKeys(Object.fromEntries(Object.entries(KEYS).map(([code, direction]) => [code, () => press(direction)])));
  const letGo = useEffectEvent((event: Event) => {
    // A window that loses the focus never hears of the key coming up.
    for (const direction of HEADINGS)
      if (!(event instanceof KeyboardEvent) || KEYS[placeOfKey(event)] === direction) release(direction);
  });
  useEffect(() => {
    const listener = (event: Event): void => letGo(event);
    addEventListener("keyup", listener);
    addEventListener("blur", listener);
    return () => {
      removeEventListener("keyup", listener);
      removeEventListener("blur", listener);
    };
  }, []);
}
