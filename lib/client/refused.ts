import { isRefusal, type Params, type Refusal } from "../game/kernel/refusal.ts";
import type { RefusalCode } from "../i18n/refusals.ts";
import type { CommandOutcome } from "./host.ts";

/** A refusal from either host, or a failure to reach one. Screens show its code's message. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly params: Params = {},
    /** The whole answer, for a refusal that carries more than parameters. */
    readonly details: unknown = undefined,
  ) {
    super(code);
  }
}

/** This command, or one before it, has had no answer. It is being sent again until `verdict` settles. */
export class Unconfirmed extends Refused {
  constructor(
    code: "unconfirmed" | "earlier_unconfirmed",
    readonly verdict: Promise<CommandOutcome>,
  ) {
    super(code);
  }
}

export function orRefused<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Refused(result.code as RefusalCode, result.params);
  return result;
}

export function isRefused(error: unknown, ...codes: RefusalCode[]): boolean {
  return error instanceof Refused && codes.includes(error.code);
}

/** The server gave no verdict, so a command may or may not have been applied. */
export function isUnanswered(error: unknown): boolean {
  return isRefused(error, "offline", "unavailable");
}

/** A request, or the download of a script, did not get through. */
export function isOffline(error: unknown): boolean {
  return isRefused(error, "offline") || (error as Error | null)?.name === "ChunkLoadError";
}

/** Neither a refusal nor a lost network, so a mistake in the game's own code. */
export function isFault(error: unknown): boolean {
  return !(error instanceof Refused || isOffline(error));
}
