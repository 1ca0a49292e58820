import { useEffect, useState } from "react";
import { REFRESH_MS } from "../polling.ts";

const TOUCHES = ["pointerdown", "keydown", "focus"];

/** The page was opened or touched in the last minute. Someone who waits for a friend looks at it, and touches nothing. */
export function useAttention(): boolean {
  const [isWatched, setWatched] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function touch(): void {
      setWatched(true);
      clearTimeout(timer);
      timer = setTimeout(() => setWatched(false), REFRESH_MS.idle);
    }
    touch();
    for (const type of TOUCHES) addEventListener(type, touch);
    return () => {
      clearTimeout(timer);
      for (const type of TOUCHES) removeEventListener(type, touch);
    };
  }, []);
  return isWatched;
}
