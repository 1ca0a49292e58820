import type { Context, MiddlewareHandler } from "hono";
import QuickLRU from "quick-lru";
import { hashText } from "../../game/kernel/hash.ts";
import type { Services } from "../services.ts";
import { ADDRESS_RATES, AddressLimiter, senderOf } from "./address-limiter.ts";
import { Problem } from "./problem.ts";

const MOST_SIGN_INS = 20_000;

/** Limits by network address whatever no account answers for. */
export interface StrangerLimits {
  /** Throws if the request is one too many. */
  count(c: Context): void;
  /** Counts every request. */
  everyone: MiddlewareHandler;
  /** Counts before the sign-in is checked, which has a cost, and spares one that passed its last check. */
  unlessSignedIn: MiddlewareHandler;
}

export function strangerLimits(services: Pick<Services, "now" | "rateFactor" | "addressHeader">): StrangerLimits {
  const limiter = new AddressLimiter(ADDRESS_RATES.api * services.rateFactor);
  const accepted = new QuickLRU<string, true>({ maxSize: MOST_SIGN_INS });

  function count({ req: { raw } }: Context): void {
    const address = senderOf(raw.headers, services.addressHeader) ?? senderOf(raw.headers);
    const seconds = limiter.secondsToWait(address, services.now());
    if (seconds !== undefined) throw new Problem("rate_limited", { seconds });
  }

  return {
    count,
    everyone(c, next): Promise<void> {
      count(c);
      return next();
    },
    async unlessSignedIn(c, next): Promise<void> {
      const signIn = hashText(c.req.header("Authorization") ?? c.req.header("Cookie") ?? "");
      if (!accepted.has(signIn)) count(c);
      await next();
      if (c.get("callerId") || c.res.ok) accepted.set(signIn, true);
      else accepted.delete(signIn);
    },
  };
}
