import type { Context, MiddlewareHandler } from "hono";
import QuickLRU from "quick-lru";
import { hashText } from "../../game/kernel/hash.ts";
import type { Services } from "../services.ts";
import { ADDRESS_RATES, AddressLimiter, senderOf } from "./address-limiter.ts";
import { Problem } from "./problem.ts";
import { RATES } from "./rate-limiter.ts";

const MOST_SIGN_INS = 20_000;

/** Limits by network address whatever no account answers for. */
export interface StrangerLimits {
  /** Throws if the request is one too many. */
  count(c: Context): void;
  /** The same for a guest's seat. It is counted in memory, since anyone with an invitation can take one. */
  countSeat(id: string): void;
  /** Counts every request. */
  everyone: MiddlewareHandler;
  /** Counts before the sign-in is checked, which has a cost, and spares one that passed its last check. */
  unlessSignedIn: MiddlewareHandler;
}

export function strangerLimits(services: Pick<Services, "now" | "rateFactor" | "addressHeader">): StrangerLimits {
  const limiter = new AddressLimiter(ADDRESS_RATES.api * services.rateFactor);
  const seats = new AddressLimiter(RATES.live * services.rateFactor);
  const accepted = new QuickLRU<string, true>({ maxSize: MOST_SIGN_INS });

  function spend(allowance: AddressLimiter, key: string | undefined): void {
    const seconds = allowance.secondsToWait(key, services.now());
    if (seconds !== undefined) throw new Problem("rate_limited", { seconds });
  }

  function count({ req: { raw } }: Context): void {
    spend(limiter, senderOf(raw.headers, services.addressHeader) ?? senderOf(raw.headers));
  }

  return {
    count,
    countSeat: (id) => spend(seats, id),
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
