import { type LiveView, LONGEST_WAIT_SECONDS } from "../../contract/live.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import { SECOND_MS } from "../../game/kernel/time.ts";
import { asRequest } from "../db/allowance.ts";
import type { Services } from "../services.ts";
import { Lookout, matchWatchOf } from "./lookout.ts";

/** A held request polls as often as its client would have, which keeps its place and runs the clock. */
const POLL_MS = SECOND_MS;
/** It shows nothing about the network, so a turn's last seconds are left to requests that really arrive. */
const LAST_STRETCH_MS = 3 * SECOND_MS;
/** An account's further requests poll once, so that holding does not multiply its rate limit. */
const MOST_HELD = 4;
const TAG_LENGTH = 16;

export function liveTag(view: LiveView): string {
  return hashJson(view).slice(0, TAG_LENGTH);
}

export interface HeldPoll {
  playerId: string;
  /** Of the view that the client has. */
  tag: string;
  seconds: number;
  /** Tells that the client has gone. */
  signal: AbortSignal;
  poll(): Promise<LiveView>;
}

/** The requests that wait on one instance. None has a database connection between its polls. */
export class HeldPolls {
  private readonly lookout: Lookout;
  private readonly counts = new Map<string, number>();

  constructor(private readonly services: Services) {
    this.lookout = new Lookout(services.db);
  }

  /** The first view that has another tag. Nothing if none comes in time. */
  async nextView(request: HeldPoll): Promise<LiveView | undefined> {
    const { playerId } = request;
    const others = this.counts.get(playerId) ?? 0;
    this.counts.set(playerId, others + 1);
    try {
      return await this.hold(request, Math.min(request.seconds, others < MOST_HELD ? LONGEST_WAIT_SECONDS : 1));
    } finally {
      const left = (this.counts.get(playerId) ?? 1) - 1;
      if (left > 0) this.counts.set(playerId, left);
      else this.counts.delete(playerId);
    }
  }

  private async hold({ tag, signal, poll }: HeldPoll, seconds: number): Promise<LiveView | undefined> {
    const { services } = this;
    const endsAt = performance.now() + seconds * SECOND_MS;
    while (!signal.aborted) {
      const view = await asRequest(poll);
      if (liveTag(view) !== tag) return view;
      const running = view.match?.result === null ? view.match : undefined;
      const watched = view.match ? matchWatchOf(view.match) : undefined;
      const pollAt = Math.min(performance.now() + POLL_MS, endsAt);
      let hasMoved = false;
      while (!hasMoved && performance.now() < pollAt) hasMoved = await this.lookout.hasMovedOn(watched);
      const isClosing = running && running.deadline - services.now() < LAST_STRETCH_MS;
      if (!hasMoved && (performance.now() >= endsAt || isClosing || services.isStopping)) break;
    }
    return undefined;
  }
}
