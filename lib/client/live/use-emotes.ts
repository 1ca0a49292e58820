import { useEffect, useEffectEvent, useState } from "react";
import type { MatchView } from "../../contract/live.ts";
import type { Config } from "../../game/kernel/definition.ts";
import { SECOND_MS } from "../../game/kernel/time.ts";
import type { Emote } from "../../game/modes/live/emotes.ts";
import { playCue } from "../audio/cue.ts";
import { EMOTE_HEARD } from "../audio/scores/live.ts";
import { serverNow } from "../http.ts";
import { preference } from "../preference.ts";
import { readOptional, writeOptional } from "../storage.ts";
import type { Live } from "./queries.ts";

const SHOWN_MS = 4 * SECOND_MS;
/** An older one was about something else, and is not shown to a player who comes back. */
const FRESH_MS = 10 * SECOND_MS;
const HEARD_KEY = "hero_emote_heard";

const useHearing = preference("hero_emotes", ["on", "off"]);

/** What shows on the player's own side: their emote, or a word about the controls. */
export type OwnRemark = Emote | "notSent" | "muted" | "unmuted";

export interface Emotes {
  own: OwnRemark | undefined;
  rival: Emote | undefined;
  /** `resting` is the pause between two emotes. */
  allowance: "ready" | "resting" | "spent";
  send(emote: Emote): void;
  muted: boolean;
  toggleMute(): void;
}

/** A value that goes away `ms` after it was last set. */
function usePassing<Value>(ms: number): [Value | undefined, (value: Value) => void] {
  const [held, setHeld] = useState<{ value: Value }>();
  useEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => setHeld(undefined), ms);
    return () => clearTimeout(timer);
  }, [held, ms]);
  return [held?.value, (value) => setHeld({ value })];
}

/** For one match. Nothing if staff have turned emotes off. */
export function useEmotes({ liveBattles }: Config, live: Live, { id, emotes }: MatchView): Emotes | undefined {
  const [hearing, setHearing] = useHearing();
  const [own, showOwn] = usePassing<OwnRemark>(SHOWN_MS);
  const [rival, showRival] = usePassing<Emote>(SHOWN_MS);
  const [resting, rest] = usePassing<true>(liveBattles.liveEmoteSeconds * SECOND_MS);
  const [sending, setSending] = useState(false);
  const [answered, setAnswered] = useState(0);
  const muted = hearing === "off";
  const sent = Math.max(emotes.sent, answered);

  // Times only rise, so one mark serves every battle, and an answer that was overtaken shows nothing twice.
  const [heardAt, setHeardAt] = useState(() => Number(readOptional("sessionStorage", HEARD_KEY)) || 0);
  const hear = useEffectEvent(() => {
    const latest = emotes.rival;
    if (!latest || latest.at <= heardAt) return;
    setHeardAt(latest.at);
    writeOptional("sessionStorage", HEARD_KEY, String(latest.at));
    if (muted || serverNow() - latest.at > FRESH_MS) return;
    showRival(latest.emote);
    playCue(EMOTE_HEARD);
  });
  useEffect(() => hear(), [emotes.rival?.at]);

  async function send(emote: Emote): Promise<void> {
    setSending(true);
    showOwn(emote);
    const answer = await live.emote(id, { emote, number: sent + 1 });
    setSending(false);
    // Another device may have used that number.
    if (answer?.emote !== emote) showOwn("notSent");
    if (!answer) return;
    setAnswered(answer.number);
    rest(true);
  }

  function toggleMute(): void {
    setHearing(muted ? "on" : "off");
    showOwn(muted ? "unmuted" : "muted");
  }

  if (liveBattles.liveEmotesPerBattle === 0) return undefined;
  const allowance = sent >= liveBattles.liveEmotesPerBattle ? "spent" : sending || resting ? "resting" : "ready";
  return { own, rival: muted ? undefined : rival, allowance, send, muted, toggleMute };
}
