import { convertIPv6ToBinary, isIPv4MappedIPv6 } from "hono/utils/ipaddr";
import QuickLRU from "quick-lru";
import { MINUTE_MS } from "../../game/kernel/time.ts";

/** Requests a minute from one network address to one instance. See docs/deploy/security.md. */
export const ADDRESS_RATES = { api: 3000, pages: 3000, renderedPages: 600, drawnPreviews: 60 };
/** At most twice this many addresses are remembered, and the idlest are forgotten first. */
export const MOST_ADDRESSES = 20_000;

const LONGEST_ADDRESS = 64;

/** One subscriber has a whole /64 of IPv6. Some proxies add the port, which changes with every connection. */
function networkOf(entry: string): string {
  const address = entry.replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, "$1$2");
  if (!address.includes(":")) return address;
  try {
    const bits = convertIPv6ToBinary(address);
    if (!isIPv4MappedIPv6(bits)) return `${(bits >> 64n).toString(16)}/64`;
    return [24n, 16n, 8n, 0n].map((shift) => (bits >> shift) & 255n).join(".");
  } catch {
    return address;
  }
}

/** The last entry of the header is from the nearest proxy or the launcher. */
export function senderOf(headers: Headers, name = "X-Forwarded-For"): string | undefined {
  const entry = headers.get(name)?.split(",").at(-1)?.trim();
  return entry && networkOf(entry.slice(0, LONGEST_ADDRESS));
}

/** It counts in memory alone, so that a flood costs the database nothing, from however many addresses. */
export class AddressLimiter {
  private readonly windows = new QuickLRU<string, { hits: number; endsAt: number }>({ maxSize: MOST_ADDRESSES });

  constructor(private readonly limit: number) {}

  /** Counts a request. If it is one too many, gives the seconds until there is room again. */
  secondsToWait(address: string | undefined, now: number): number | undefined {
    const key = address ?? "";
    let window = this.windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { hits: 0, endsAt: now + MINUTE_MS };
      this.windows.set(key, window);
    }
    return ++window.hits > this.limit ? Math.ceil((window.endsAt - now) / 1000) : undefined;
  }
}
