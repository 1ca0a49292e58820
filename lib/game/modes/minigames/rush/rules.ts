import { type FastRandom, shuffled } from "../../../kernel/fast-random.ts";
import { range } from "../../../kernel/lists.ts";
import { type Comboed, hit, slip, type Touch } from "../combo.ts";
import { MINIGAME_TICKS_PER_SECOND, ramp, type Simulation } from "../simulation.ts";
import type { RushSettings } from "./config.ts";

export const RUSH_COLUMNS = 4;
export const CALLED = ["fire", "water", "air", "earth"] as const;
export type Called = (typeof CALLED)[number];
const POINTS = 10;
const PENALTY = 20;
/** A finished call earns a point for each of these that is left. */
const TICKS_PER_BONUS_POINT = 6;
/** A tap meant for the last call must not land on this one's cards. */
const DEALING_TICKS = 12;

export interface RushCall {
  /** From 0. */
  number: number;
  element: Called;
  startsAt: number;
  endsAt: number;
  /** `art` picks the picture. */
  cards: { element: Called; art: number; taken: boolean }[];
  /** A wrong card loses the rest of the call, so that tapping everything earns nothing. */
  status: "open" | "swept" | "lost";
  bonus: number;
}

export interface RushWorld extends Comboed {
  random: FastRandom;
  settings: RushSettings;
  call: RushCall;
  touch: Touch | null;
}

function nextCall(random: FastRandom, settings: RushSettings, last?: RushCall): RushCall {
  const { rushCalls, rushCallSeconds, rushFirstRows, rushLastRows } = settings;
  const number = last ? last.number + 1 : 0;
  // Aiming one past the last size gives every size an equal share of the calls.
  const rows = ramp(rushFirstRows, rushLastRows + Math.sign(rushLastRows - rushFirstRows), number, rushCalls);
  const element = random.pick(CALLED.filter((each) => each !== last?.element));
  const others = CALLED.filter((each) => each !== element);
  const matches = rows + random.below(2);
  const elements = range(rows * RUSH_COLUMNS).map((index) => (index < matches ? element : random.pick(others)));
  const firstArt = random.below(1000);
  const cards = elements.map((each, index) => ({ element: each, art: firstArt + index, taken: false }));
  const startsAt = last?.endsAt ?? 0;
  const endsAt = startsAt + rushCallSeconds * MINIGAME_TICKS_PER_SECOND;
  return { number, element, startsAt, endsAt, cards: shuffled(cards, random), status: "open", bonus: 0 };
}

export function matchesLeft({ cards, element }: RushCall): number[] {
  return cards.flatMap((card, cell) => (card.element === element && !card.taken ? cell : []));
}

/** An input is the place of a card, row by row. */
export const rush: Simulation<RushSettings, RushWorld> = {
  begin: (random, settings) => ({
    random,
    settings,
    score: 0,
    combo: 0,
    call: nextCall(random, settings),
    touch: null,
  }),
  seconds: ({ rushCalls, rushCallSeconds }) => rushCalls * rushCallSeconds,
  press(world, cell, tick): boolean {
    const { call } = world;
    const card = call.cards[cell];
    if (!card || card.taken || call.status !== "open" || tick < call.startsAt + DEALING_TICKS) return false;
    const good = card.element === call.element;
    world.touch = { cell, tick, good, points: good ? hit(world, POINTS) : slip(world, PENALTY) };
    card.taken = good;
    if (!good) call.status = "lost";
    else if (matchesLeft(call).length === 0) {
      call.status = "swept";
      call.bonus = Math.floor((call.endsAt - tick) / TICKS_PER_BONUS_POINT);
      world.score += call.bonus;
    }
    return true;
  },
  advance(world, tick): void {
    const { call, random, settings } = world;
    if (tick < call.endsAt || call.number + 1 === settings.rushCalls) return;
    if (call.status === "open") world.combo = 0;
    world.call = nextCall(random, settings, call);
  },
};
