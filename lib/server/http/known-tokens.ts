import type { Caller } from "../db/transaction.ts";

/** The longest that a token still works here after it was signed out through another instance. */
export const REMEMBER_MS = 30_000;
const MAX_TOKENS = 10_000;

/** Tokens that Auth has just vouched for. Asking it again costs more than a whole command. Tokens keep real time. */
export class KnownTokens {
  private readonly known = new Map<string, { caller: Caller; until: number }>();

  callerOf(token: string): Caller | undefined {
    const entry = this.known.get(token);
    return entry && entry.until > Date.now() ? entry.caller : undefined;
  }

  remember(token: string, caller: Caller, expiresAt: number): void {
    if (this.known.size >= MAX_TOKENS) this.forgetAll();
    this.known.set(token, { caller, until: Math.min(expiresAt, Date.now() + REMEMBER_MS) });
  }

  forgetAll(): void {
    this.known.clear();
  }
}
