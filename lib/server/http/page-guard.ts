import { ADDRESS_RATES, AddressLimiter, senderOf } from "./address-limiter.ts";

export const PAGE_METHODS = ["GET", "HEAD"];
/** The one page that is made from the database. */
export const RENDERED_PAGE = "/odds";
/** Next serves every page under a second name here, which the game never uses and which would escape its limit. */
const PAGE_ALIASES = "/_next/data/";

/** Gives the refusal of a write to a page, or of a request too many from one address. */
export function pageGuard(rateFactor: number): (request: Request, now: number) => Response | undefined {
  const pages = new AddressLimiter(ADDRESS_RATES.pages * rateFactor);
  const renderedPages = new AddressLimiter(ADDRESS_RATES.renderedPages * rateFactor);
  return ({ method, url, headers }, now) => {
    if (!PAGE_METHODS.includes(method)) {
      return new Response(null, { status: 405, headers: { Allow: PAGE_METHODS.join(", ") } });
    }
    const { pathname } = new URL(url);
    if (pathname.startsWith(PAGE_ALIASES)) return new Response(null, { status: 404 });
    const limiter = pathname === RENDERED_PAGE ? renderedPages : pages;
    const seconds = limiter.secondsToWait(senderOf(headers), now)?.toString();
    if (seconds === undefined) return undefined;
    return new Response("429 Too Many Requests", {
      status: 429,
      headers: { "Retry-After": seconds, Refresh: seconds, "Cache-Control": "no-store" },
    });
  };
}
