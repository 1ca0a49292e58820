import { type Position, positionAfter } from "../../engine/position.ts";
import type { Config } from "../../kernel/definition.ts";
import { hashJson } from "../../kernel/hash.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { readCode, writeCode } from "../../systems/review/link.ts";
import { isPlayedOut, type Played, upTo } from "../../systems/review/replay.ts";
import type { DrillBook } from "./state.ts";

/** How many of the latest battles are searched for mistakes. */
export const COACHED_BATTLES = 30;

export interface DrillTask {
  setup: Played;
  position: Position<Fighter>;
  /** The same for one position, whatever moves led to it. */
  key: string;
}

/** For the position before the move at `index`. */
export function drillCode(replay: Played, index: number): string {
  return writeCode({ replay: upTo(replay, index), outcome: "forfeit" });
}

function readTask(code: string): DrillTask | undefined {
  const read = readCode(code);
  if (isRefusal(read) || isPlayedOut(read.replay)) return undefined;
  const position = positionAfter(read.replay);
  return position.turn === 0 ? { setup: read.replay, position, key: hashJson(position).slice(0, 6) } : undefined;
}

/** Reading a code replays its battle, and a screen or a command asks for dozens of them at a time. */
const tasks = new Map<string, DrillTask | undefined>();
const KEPT_TASKS = 200;

/** Nothing unless the code leads to a move of the player's. */
export function taskOf(code: string): DrillTask | undefined {
  if (tasks.size > KEPT_TASKS) tasks.clear();
  if (!tasks.has(code)) tasks.set(code, readTask(code));
  return tasks.get(code);
}

/** The codes whose positions the book has never held, each once. */
export function unseenCodes({ drills, solved }: DrillBook, codes: string[]): string[] {
  const seen = new Set([...solved, ...drills.map(({ code }) => taskOf(code)?.key)]);
  return codes.filter((code) => {
    const key = taskOf(code)?.key;
    return key && !seen.has(key) && seen.add(key);
  });
}

/** Those of the codes that would become drills, as many as there is room for. */
export function newDrills(book: DrillBook, config: Config, codes: string[]): string[] {
  return unseenCodes(book, codes).slice(0, roomIn(book, config));
}

export function roomIn(book: DrillBook, { coach }: Config): number {
  return coach.open ? Math.max(coach.maxDrills - soundDrills(book).length, 0) : 0;
}

/** The drills that can be played. Only an edited save has others. */
export function soundDrills({ drills }: DrillBook): DrillBook["drills"] {
  return drills.filter(({ code }) => taskOf(code));
}
