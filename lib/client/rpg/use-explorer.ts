import { useEffect, useEffectEvent, useState } from "react";
import { PAYING } from "../../game/modes/rpg/chapter.ts";
import { type Heading, neighbour } from "../../game/modes/rpg/grid.ts";
import type { Thing } from "../../game/modes/rpg/maps.ts";
import { nextGoal, routeTo } from "../../game/modes/rpg/route.ts";
import {
  type Deed,
  hasDone,
  isOneOf,
  type Journey,
  MAP_MARKS,
  MONSTERS,
  type Monster,
} from "../../game/modes/rpg/state.ts";
import { isFinalChapter, placeOf, type Stepped, thingAt } from "../../game/modes/rpg/step.ts";
import { playCue } from "../audio/cue.ts";
import type { Score } from "../audio/score.ts";
import { CHALLENGE, GATE, GREETING, PICK_UP, TREASURE } from "../audio/scores/rpg.ts";
import type { Player } from "../host.ts";
import { useJourney, type WalkedJourney } from "./use-journey.ts";

export const STEP_MS = 170;
/** A press must last this long to become a walk, so that a tap is one step. */
const HOLD_MS = 260;

/** What keeps Kadan walking. */
type Order = { kind: "hold"; direction: Heading; begun: boolean } | { kind: "walk"; tile: number } | { kind: "auto" };

/** The last thing that Kadan walked into, and the journey just after. Without a thing, he found no way. */
export interface Meeting {
  journey: Journey;
  thing?: Thing;
  deed?: Deed;
}

export interface Explorer extends Omit<WalkedJourney, "take"> {
  facing: Heading;
  walking: boolean;
  /** The tile that he has just left, where whoever he leads stands. */
  behind: number | undefined;
  /** The tile that he is walking to. */
  target: number | undefined;
  meeting: Meeting | undefined;
  /** What has stopped him to ask a question. */
  prompt: Monster | "bell" | undefined;
  auto: boolean;
  press(direction: Heading): void;
  release(direction: Heading): void;
  walkTo(tile: number): void;
  setAuto(on: boolean): void;
  /** Closes the prompt and stands still. */
  halt(): void;
}

function cueOf(thing: Thing, stepped: Stepped | undefined): Score {
  if (isOneOf(MONSTERS, thing)) return CHALLENGE;
  if (isOneOf(PAYING, stepped?.deed)) return TREASURE;
  if (isOneOf(MAP_MARKS, stepped?.deed)) return PICK_UP;
  return stepped && thing === "exit" ? GATE : GREETING;
}

/** The AUTO RUNNER carries on after a battle, which is on another page, but is off again after a reload. */
let autoLeftOn = false;

/** Turns keys, taps and the AUTO RUNNER into steps. `readingMs` is how long the runner rests at a meeting. */
export function useExplorer(player: Player, readingMs: (meeting: Meeting) => number): Explorer {
  const [order, setOrder] = useState<Order | undefined>(autoLeftOn ? { kind: "auto" } : undefined);
  const [facing, setFacing] = useState<Heading>("D");
  const [left, setLeft] = useState<Journey>();
  const [met, setMet] = useState<Meeting>();
  const [prompt, setPrompt] = useState<Explorer["prompt"]>();
  const { take, ...walked } = useJourney(player, prompt !== undefined);
  const { journey } = walked;
  const isHere = (then: Journey): boolean => then.chapter === journey.chapter && then.cycle === journey.cycle;
  const meeting = met && isHere(met.journey) && met.journey.stepCount <= journey.stepCount ? met : undefined;

  function give(next: Order | undefined): void {
    autoLeftOn = next?.kind === "auto";
    setOrder(next);
  }

  /** Says whether he may walk straight on. */
  function go(direction: Heading): boolean {
    const tile = neighbour(placeOf(journey), direction);
    const thing = tile === undefined ? undefined : thingAt(journey, tile);
    const stepped = take(direction);
    setFacing(direction);
    const moved = stepped !== undefined && isHere(stepped.journey) && placeOf(stepped.journey) === tile;
    if (moved) setLeft(journey);
    if (!thing) return moved;

    if (isOneOf(MONSTERS, thing)) setPrompt(thing);
    else if (thing === "exit" && isFinalChapter(journey) && hasDone(journey, "boss")) setPrompt("bell");
    else setMet(thing === "exit" && stepped ? undefined : { journey, thing, ...stepped });
    playCue(cueOf(thing, stepped));
    return moved;
  }

  function stepTowards(tile: number): void {
    const [leg, ...rest] = routeTo(journey, tile);
    if (!leg && tile !== placeOf(journey)) setMet({ journey });
    give(leg && go(leg.direction) && rest.length > 0 ? { kind: "walk", tile } : undefined);
  }

  const carryOn = useEffectEvent((current: Order) => {
    if (current.kind === "walk") stepTowards(current.tile);
    else if (current.kind === "hold") give(go(current.direction) ? { ...current, begun: true } : undefined);
    else {
      const [leg] = nextGoal(journey).route;
      if (leg) go(leg.direction);
      give(leg && { kind: "auto" });
    }
  });

  const justMet = meeting?.journey.stepCount === journey.stepCount ? meeting : undefined;
  const rest = order?.kind === "auto" && justMet ? readingMs(justMet) : STEP_MS;
  const wait = order?.kind === "hold" && !order.begun ? HOLD_MS : rest;
  // Every step gives the order anew, which is what sets the next timer.
  useEffect(() => {
    if (!order || prompt) return;
    const timer = setTimeout(() => carryOn(order), wait);
    return () => clearTimeout(timer);
  }, [order, prompt, wait]);

  const stop = useEffectEvent(() => give(undefined));
  useEffect(() => {
    // Otherwise the runner would walk into the same refusal for ever.
    if (walked.error && walked.confirmed) stop();
  }, [walked.error, walked.confirmed]);

  return {
    ...walked,
    facing,
    walking: order !== undefined && !prompt && !justMet,
    behind: left && isHere(left) ? placeOf(left) : undefined,
    target: order?.kind === "walk" ? order.tile : undefined,
    meeting,
    prompt,
    auto: order?.kind === "auto",
    press: (direction) => give(go(direction) ? { kind: "hold", direction, begun: false } : undefined),
    release: (direction) => setOrder((now) => (now?.kind === "hold" && now.direction === direction ? undefined : now)),
    // A tap in mid-stride only changes where he is going, so that tapping fast is no faster.
    walkTo: (tile) => (order?.kind === "walk" ? give({ kind: "walk", tile }) : stepTowards(tile)),
    setAuto(on): void {
      setMet(undefined);
      give(on ? { kind: "auto" } : undefined);
    },
    halt(): void {
      setMet(undefined);
      setPrompt(undefined);
      give(undefined);
    },
  };
}
