import { randomInt } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { CommandResult } from "../../lib/contract/game.ts";
import { KEY_HEADER } from "../../lib/contract/headers.ts";
import type { GameEvent } from "../../lib/game/kernel/definition.ts";
import { at } from "../../lib/game/kernel/lists.ts";

const TIMEOUT_MS = 30_000;
const TIMED_OUT = "timed out";
const GIVE_UP_MS = 5 * 60_000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [50, 2000];
const PERCENT = { twinned: 10, cutOff: 5, dropped: 5 };

export interface Parcel {
  token: string;
  key: string;
  command: object;
  /** From its first acknowledgement. */
  events?: GameEvent[];
}

export function chance(percent: number): boolean {
  return randomInt(100) < percent;
}

/** Status 0 is no answer. The connection is closed once `limitMs` have passed. */
function post(
  url: string,
  { token, key, command }: Parcel,
  limitMs: number,
): Promise<{ status: number; text: string }> {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json", [KEY_HEADER]: key };
  return new Promise((resolve) => {
    const end = (status: number, body: string): void => {
      clearTimeout(timer);
      resolve({ status, text: body });
    };
    const lost = (error: Error): void => end(0, error.message);
    const sent = request(`${url}/api/v1/commands`, { method: "POST", headers }, (response) => {
      text(response).then((body) => end(response.statusCode ?? 0, body), lost);
    });
    const timer = setTimeout(() => {
      end(0, TIMED_OUT);
      sent.destroy();
    }, limitMs);
    sent.on("error", lost).end(JSON.stringify(command));
  });
}

/** Delivers commands as a bad network would: twice at once, cut off on the way, or with the answer lost. */
export class Courier {
  readonly counts = { requests: 0, duplicates: 0, cutOff: 0, dropped: 0, unanswered: 0 };
  readonly violations: string[] = [];
  inFlight = 0;
  private lastTripMs = 0;

  constructor(private readonly urls: string[]) {}

  /** Retries with the same key until an answer gets through. */
  async deliver(parcel: Parcel): Promise<CommandResult> {
    if (parcel.events) this.counts.duplicates++;
    const deadline = Date.now() + GIVE_UP_MS;
    for (let pause = FIRST_PAUSE_MS; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const first = randomInt(this.urls.length);
      const targets = chance(PERCENT.twinned) ? [first, (first + 1) % this.urls.length] : [first];
      this.counts.duplicates += targets.length - 1;
      const answers = await Promise.all(targets.map((target) => this.send(at(this.urls, target), parcel)));
      const result = answers.find(Boolean);
      if (result && !chance(PERCENT.dropped)) return result;
      if (result) this.counts.dropped++;
      await sleep(pause);
    }
    throw new Error(`No answer in five minutes to ${JSON.stringify(parcel.command)}. ${this.violations.at(-1) ?? ""}`);
  }

  private async send(url: string, parcel: Parcel): Promise<CommandResult | undefined> {
    const { key } = parcel;
    const cut = chance(PERCENT.cutOff);
    const startedAt = Date.now();
    this.counts.requests++;
    this.inFlight++;
    // A cut comes at any point of a trip: before, during or after the transaction.
    const answer = await post(url, parcel, cut ? randomInt(this.lastTripMs + 1) : TIMEOUT_MS);
    this.inFlight--;

    if (answer.status === 200) {
      this.lastTripMs = Date.now() - startedAt;
      const result: CommandResult = JSON.parse(answer.text);
      parcel.events ??= result.events;
      if (!isDeepStrictEqual(result.events, parcel.events)) this.violations.push(`${key} had two different answers.`);
      return result;
    }
    // Every command here is legal. A browser takes a refusal as final, so an outage must never look like one.
    if (answer.status !== 0 && answer.status !== 503) this.violations.push(`${key}: ${answer.status} ${answer.text}`);
    else this.counts[cut && answer.text === TIMED_OUT ? "cutOff" : "unanswered"]++;
    return undefined;
  }
}
