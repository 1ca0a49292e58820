import type { Context } from "hono";
import { Problem } from "./problem.ts";

/** The game's origin as the browser sees it, also from behind a proxy. */
export function ownOrigin({ url: address, headers }: Request): string {
  const url = new URL(address);
  const forwarded = (name: string): string | undefined => headers.get(name)?.split(",")[0]?.trim();
  const protocol = forwarded("X-Forwarded-Proto") === "https" ? "https:" : url.protocol;
  const origin = `${protocol}//${forwarded("X-Forwarded-Host") ?? headers.get("Host") ?? url.host}`;
  return URL.canParse(origin) ? new URL(origin).origin : url.origin;
}

function isCrossSite(c: Context): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site) return site !== "same-origin" && site !== "none";
  // Over plain HTTP a browser sends only this. A request with neither header is not from a page.
  const origin = c.req.header("Origin");
  if (origin === undefined) return false;
  return !URL.canParse(origin) || new URL(origin).host !== new URL(ownOrigin(c.req.raw)).host;
}

/** Refuses what a page of any other origin had the browser send, a sibling subdomain's included. */
export function requireOwnSite(c: Context): void {
  if (isCrossSite(c)) throw new Problem("cross_site");
}
