import { useEffect, useState } from "react";
import { serverNow } from "../http.ts";

const TICK_MS = 250;

/** The server's clock, ticking. */
export function useServerNow(): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
