import type { MiddlewareHandler } from "hono";

/** For every answer of the API and of Auth, none of which is a page. */
export const commonHeaders: MiddlewareHandler = (c, next) => {
  // The default, so that no answer with a player's data or a refreshed cookie can reach a shared cache.
  c.header("Cache-Control", "private, no-store");
  c.header("X-Content-Type-Options", "nosniff");
  c.header("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
  return next();
};
