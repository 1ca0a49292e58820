import type { FastRandom } from "../../../kernel/fast-random.ts";
import { range } from "../../../kernel/lists.ts";
import { type Comboed, hit, slip, type Touch } from "../combo.ts";
import { MINIGAME_TICKS_PER_SECOND, ramp, type Simulation, ticksIn } from "../simulation.ts";
import type { TapSettings } from "./config.ts";

export const TAP_CELLS = 9;
const POINTS = 10;
const TRAP_PENALTY = 50;
export const GOLD_TAPS = 3;
/** A finger already on its way to a card that has just gone is no mistake. */
const GRACE_TICKS = 12;

export interface TapCard {
  /** A gold card takes several taps and scores for each. A trap is to be left alone. */
  kind: "plain" | "gold" | "trap";
  /** Picks the picture. */
  art: number;
  tapsLeft: number;
  shownAt: number;
  leavesAt: number;
}

export interface TapWorld extends Comboed {
  random: FastRandom;
  settings: TapSettings;
  cells: (TapCard | null)[];
  emptiedAt: number[];
  nextCardAt: number;
  touch: Touch | null;
}

function empty(world: TapWorld, cell: number, tick: number): void {
  world.cells[cell] = null;
  world.emptiedAt[cell] = tick;
}

function isJustEmptied({ emptiedAt }: TapWorld, cell: number, tick: number): boolean {
  return tick - (emptiedAt[cell] ?? -Infinity) < GRACE_TICKS;
}

function showCard(world: TapWorld, tick: number): void {
  const { random, settings, cells } = world;
  const ticksNow = (first: number, last: number): number =>
    ticksIn(ramp(first, last, tick, settings.tapSeconds * MINIGAME_TICKS_PER_SECOND));
  const free = range(TAP_CELLS).filter((cell) => !cells[cell] && !isJustEmptied(world, cell, tick));
  if (free.length === 0) return;
  const roll = random.below(100);
  const kind = roll < settings.tapGoldPercent ? "gold" : roll >= 100 - settings.tapTrapPercent ? "trap" : "plain";
  const stay = ticksNow(settings.tapFirstStayMs, settings.tapLastStayMs);
  cells[random.pick(free)] = {
    kind,
    art: random.below(1000),
    tapsLeft: kind === "gold" ? GOLD_TAPS : 1,
    shownAt: tick,
    leavesAt: tick + (kind === "gold" ? 2 * stay : stay),
  };
  world.nextCardAt = tick + ticksNow(settings.tapFirstGapMs, settings.tapLastGapMs);
}

/** An input is a cell of the 3x3 grid. */
export const tap: Simulation<TapSettings, TapWorld> = {
  begin: (random, settings) => ({
    random,
    settings,
    score: 0,
    combo: 0,
    cells: range(TAP_CELLS).map(() => null),
    emptiedAt: [],
    nextCardAt: 1,
    touch: null,
  }),
  seconds: ({ tapSeconds }) => tapSeconds,
  press(world, cell, tick): boolean {
    const card = world.cells[cell];
    if (card === undefined || (!card && isJustEmptied(world, cell, tick))) return false;
    const good = card !== null && card.kind !== "trap";
    world.touch = { cell, tick, good, points: good ? hit(world, POINTS) : slip(world, card ? TRAP_PENALTY : POINTS) };
    if (card && --card.tapsLeft === 0) empty(world, cell, tick);
    return true;
  },
  advance(world, tick): void {
    for (const [cell, card] of world.cells.entries()) {
      if (card?.leavesAt !== tick) continue;
      if (card.kind !== "trap") world.combo = 0;
      empty(world, cell, tick);
    }
    if (tick >= world.nextCardAt) showCard(world, tick);
  },
};
