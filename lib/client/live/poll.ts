import { type LiveView, LONGEST_WAIT_SECONDS } from "../../contract/live.ts";
import { clamp } from "../../game/kernel/lists.ts";
import { SECOND_MS } from "../../game/kernel/time.ts";
import { serverNow } from "../http.ts";
import { REFRESH_MS } from "../polling.ts";
import { callLive, type LiveCaller } from "./caller.ts";

/** Short, because the turn clock runs while a request hangs. */
export const LIVE_TIMEOUT_MS = 5_000;
/** The server keeps an unchanged answer back, so the next request may follow at once. */
const AT_ONCE_MS = 1;

export type TaggedView = LiveView & { tag?: string | null };

export function withTag(answer: unknown, tag: string | null): TaggedView {
  return { ...(answer as LiveView), tag };
}

export function isWaiting({ match, offer }: LiveView): boolean {
  return Boolean(match || (offer && !offer.lapsed));
}

/** `shown` is the last answer, unless a poll has failed since. */
export function pauseAfter(shown: TaggedView | undefined): number {
  if (!shown) return SECOND_MS;
  if (isWaiting(shown)) return shown.tag ? AT_ONCE_MS : SECOND_MS;
  return shown.queueDelay ? clamp(shown.queueDelay.until - serverNow(), SECOND_MS, REFRESH_MS.idle) : REFRESH_MS.idle;
}

/** While `shown` waits for something, the server holds the request until the view is another. */
export async function pollLive(
  caller: LiveCaller,
  shown: TaggedView | undefined,
  cancelled: AbortSignal,
): Promise<TaggedView> {
  const tag = shown && isWaiting(shown) && shown.tag;
  // A request that went on after the page was left would keep the player's place.
  const stop = new AbortController();
  for (const signal of [cancelled, AbortSignal.timeout(LIVE_TIMEOUT_MS + (tag ? LONGEST_WAIT_SECONDS * SECOND_MS : 0))])
    signal.addEventListener("abort", () => stop.abort());
  const shortestHold = new Promise((resolve) => setTimeout(resolve, SECOND_MS));
  const view: TaggedView = await callLive(caller, "GET /live", {
    headers: tag ? { "If-None-Match": tag, Prefer: `wait=${LONGEST_WAIT_SECONDS}` } : {},
    signal: stop.signal,
    complete: (answer, newTag) => (shown && !answer ? shown : withTag(answer, newTag)),
  });
  // A proxy that drops either header must not have the page ask without a pause.
  if (view.tag === tag) await shortestHold;
  return view;
}
