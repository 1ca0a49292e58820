import * as z from "zod/mini";
import { count, integer } from "../../../kernel/schema.ts";
import { flyEnemyShots } from "./attacks.ts";
import { BUTTONS, isHeld } from "./controls.ts";
import { isAtCrate, openCrate, runEncounters, warp } from "./encounters.ts";
import { runEnemies } from "./enemies.ts";
import { callExtraction, isInZone, runExtraction } from "./extraction.ts";
import type { Field } from "./field.ts";
import { TICKS_PER_SECOND } from "./geometry.ts";
import { steerHero } from "./hero.ts";
import { gatherLoot, putDown } from "./loot.ts";
import { openNextOffer, takeChoice } from "./offers.ts";
import { payForKills } from "./spoils.ts";
import { fireWeapon, flyHeroShots, runSwarmCounters } from "./weapons.ts";

/** Between ticks: the place of a choice, a room, the key of an item in the bag, or 0. */
const actionSchema = z.tuple([z.enum(["choose", "warp", "drop", "abandon"]), count]);
export type FieldAction = z.infer<typeof actionSchema>;

/** A line of an input log: for this many ticks these controls were held, or an action. */
export const logEntrySchema = z.union([z.tuple([integer(1, 60 * TICKS_PER_SECOND), count]), actionSchema]);
export type LogEntry = z.infer<typeof logEntrySchema>;

export function canTick({ world }: Field): boolean {
  return !world.ending && !world.offer;
}

/** One thirtieth of a second. Only while `canTick`. */
export function tick(field: Field, held: number): void {
  const { world, setup } = field;
  field.signals = [];
  world.tick++;
  steerHero(field, held);
  if (held & BUTTONS.interact && isAtCrate(field)) openCrate(field);
  if (held & BUTTONS.interact && isInZone(field)) callExtraction(field);
  fireWeapon(field);
  flyHeroShots(field);
  runSwarmCounters(field);
  runEnemies(field);
  flyEnemyShots(field);
  payForKills(field);
  if (world.hero.health === 0) {
    world.ending = "died";
    return;
  }
  runEncounters(field);
  gatherLoot(field);
  runExtraction(field);
  if (world.tick >= setup.limitSeconds * TICKS_PER_SECOND) world.ending ??= "timedOut";
  openNextOffer(field);
}

/** False, with nothing changed, if it cannot be done now. */
export function act(field: Field, [type, subject]: FieldAction): boolean {
  const { world } = field;
  field.signals = [];
  if (world.ending) return false;
  if (type === "abandon") {
    world.ending = "abandoned";
    return true;
  }
  if (type === "choose") return takeChoice(field, subject);
  return !world.offer && (type === "warp" ? warp : putDown)(field, subject);
}

/** False at the first thing in the log that no player could have done. The field is then of no use. */
export function playLog(field: Field, log: readonly LogEntry[]): boolean {
  for (const [first, second] of log) {
    if (typeof first === "string") {
      if (!act(field, [first, second])) return false;
      continue;
    }
    if (!isHeld(second)) return false;
    for (let left = first; left > 0; left--) {
      if (!canTick(field)) return false;
      tick(field, second);
    }
  }
  return true;
}

/** Adds a tick to a log, lengthening its last line if the same controls are still held. */
export function logTick(log: LogEntry[], held: number): void {
  const last = log.at(-1);
  if (typeof last?.[0] === "number" && last[1] === held) last[0]++;
  else log.push([1, held]);
}
