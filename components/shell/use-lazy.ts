import { useEffect, useState } from "react";

const RETRY_MS = 2_000;

/** A module that is downloaded once it is needed, and asked for again until it arrives. */
export function useLazy<Module>(needed: unknown, load: () => Promise<Module>): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  const isDue = Boolean(needed) && !loaded;
  useEffect(() => {
    if (!isDue) return;
    const ask = (): unknown => load().then(setLoaded, () => {});
    const timer = setInterval(ask, RETRY_MS);
    ask();
    return () => clearInterval(timer);
  }, [isDue]);
  return loaded;
}
