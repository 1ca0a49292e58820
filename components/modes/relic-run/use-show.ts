import { useEffect, useEffectEvent, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import type { CommandOutcome } from "@/lib/client/host.ts";
import type { Commander } from "@/lib/client/player.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import type { Beat } from "@/lib/game/modes/relic-run/events.ts";
import { type ActiveFight, boutOf, type Play, playCard } from "@/lib/game/modes/relic-run/fight.ts";
import { relicRunSlice } from "@/lib/game/modes/relic-run/state.ts";
import { useSpeed } from "../../battle/preferences.ts";
import { type FightScene, scenesOf } from "./scenes.ts";

/** At 1x: how long a fight's last blow stays on screen. */
const CURTAIN_MS = 1200;

interface Script {
  /** The step that its command leads to. */
  step: number;
  scenes: FightScene[];
  /** Until the host answers, the scenes are only the player's own move. */
  answer: "awaited" | "fightGoesOn" | "fightOver";
}

export interface Show {
  /** While there is one, the screen shows it instead of the saved run, which is already further on. */
  scene: FightScene | undefined;
  /** What has been shown of the last command. */
  beats: Beat[];
  enter(lane: number): Promise<void>;
  play(bout: ActiveFight, play: Play): Promise<void>;
}

function readOutcome({ events, player }: CommandOutcome): { beats: Beat[]; after: ActiveFight | undefined } {
  const { run } = relicRunSlice.read(player);
  return {
    beats: eventsOf(events, "relicRun.fought").flatMap(({ beats }) => beats),
    after: run ? boutOf(run) : undefined,
  };
}

/** Sends the commands of a fight, and walks through what each one did. */
export function useShow(step: number, { send }: Commander): Show {
  const speed = Number(useSpeed()[0]);
  const [script, setScript] = useState<Script>();
  const [index, setIndex] = useState(0);
  const scenes = script?.scenes ?? [];
  const curtainMs = script?.answer === "awaited" ? undefined : script?.answer === "fightOver" ? CURTAIN_MS : 0;
  const delayMs = index < scenes.length ? (scenes[index + 1]?.delayMs ?? curtainMs) : undefined;

  const advance = useEffectEvent((next: number) => {
    scenes[next]?.sounds.forEach(playCue);
    setIndex(next);
  });
  useEffect(() => {
    if (delayMs === undefined) return;
    const timer = setTimeout(() => advance(index + 1), delayMs / speed);
    return () => clearTimeout(timer);
  }, [index, delayMs, speed]);

  function begin(opening: FightScene[], answer: Script["answer"]): void {
    opening[0]?.sounds.forEach(playCue);
    setScript({ step: step + 1, scenes: opening, answer });
    setIndex(0);
  }

  async function enter(lane: number): Promise<void> {
    const outcome = await send({ type: "relicRun.enter", step, lane });
    const { beats = [], after } = outcome ? readOutcome(outcome) : {};
    if (after) begin(scenesOf(after, beats, undefined), "fightGoesOn");
  }

  async function play(bout: ActiveFight, chosen: Play): Promise<void> {
    const guess = structuredClone(bout);
    if (playCard(guess, chosen)) return;
    const from = { ...bout, fight: { ...bout.fight, hand: guess.fight.hand } };
    begin(scenesOf(from, guess.beats, undefined), "awaited");
    const outcome = await send({ type: "relicRun.play", step, ...chosen });
    if (!outcome) return setScript(undefined);
    const { beats, after } = readOutcome(outcome);
    setScript({ step: step + 1, scenes: scenesOf(from, beats, after), answer: after ? "fightGoesOn" : "fightOver" });
  }

  // Once the run has moved on, here or on another device, the script is old news.
  const shown = script && step <= script.step ? scenes : [];
  return { scene: shown[index], beats: shown.slice(0, index + 1).map(({ beat }) => beat), enter, play };
}
