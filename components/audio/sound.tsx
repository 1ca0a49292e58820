"use client";

import { type ComponentType, type ReactNode, useEffect, useState } from "react";

/** Every page carries this, so it only waits for a gesture and then fetches the rest. */
export function Sound(): ReactNode {
  const [loaded, setLoaded] = useState<{ SoundPlayer: ComponentType }>();

  useEffect(() => {
    if (loaded) return;
    // If the fetch fails the game plays on in silence, and the next gesture tries again.
    const load = (): Promise<void> => import("./sound-player.tsx").then(setLoaded, () => {});
    addEventListener("click", load);
    addEventListener("keydown", load);
    return () => {
      removeEventListener("click", load);
      removeEventListener("keydown", load);
    };
  }, [loaded]);

  return loaded && <loaded.SoundPlayer />;
}
