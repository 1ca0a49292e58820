import type { Config } from "../../kernel/definition.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { SECOND_MS } from "../../kernel/time.ts";

export const EMOTES = ["hello", "goodLuck", "niceMove", "wow", "thanks", "goodGame"] as const;
export type Emote = (typeof EMOTES)[number];

/** A player's latest emote in a battle. Their first has the number 1. */
export interface SentEmote {
  emote: Emote;
  number: number;
  at: number;
}

/** Gives `last` itself for an emote that is sent again. */
export function nextEmote(
  { liveBattles }: Config,
  last: SentEmote | null,
  { emote, number }: Omit<SentEmote, "at">,
  now: number,
): SentEmote | Refusal {
  if (last && number <= last.number) return last;
  const { liveEmotesPerBattle: most, liveEmoteSeconds: seconds } = liveBattles;
  const sent = last?.number ?? 0;
  if (sent >= most || (last && now - last.at < seconds * SECOND_MS))
    return refuse("live_emote_limit", { most, seconds });
  return { emote, number: sent + 1, at: now };
}
