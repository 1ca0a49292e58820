import QuickLRU from "quick-lru";
import type { Caller } from "../db/transaction.ts";

/** The longest that a token still works here after it was signed out through another instance. */
export const REMEMBER_MS = 30_000;

/** Tokens that Auth has just vouched for. Asking it again costs more than a whole command. Tokens keep real time. */
export class KnownTokens {
  private readonly known = new QuickLRU<string, Caller>({ maxSize: 10_000 });

  callerOf(token: string): Caller | undefined {
    return this.known.get(token);
  }

  remember(token: string, caller: Caller, expiresAt: number): void {
    this.known.set(token, caller, { maxAge: Math.min(expiresAt - Date.now(), REMEMBER_MS) });
  }

  forgetAll(): void {
    this.known.clear();
  }
}
