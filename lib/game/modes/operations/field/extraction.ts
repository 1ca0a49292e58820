import { at } from "../../../kernel/lists.ts";
import { FIGHTING_KINDS, sendWave } from "./encounters.ts";
import type { Field } from "./field.ts";
import { PIXEL, TICKS_PER_SECOND, within } from "./geometry.ts";

export const ZONE_RADIUS = 104 * PIXEL;
const DEFENCE_WAVE = 3;
const DEFENCE_WAVE_TICKS = 90;

export function isInZone({ world, terrain, setup }: Field): boolean {
  const { kind, centre } = at(terrain.rooms, world.room);
  return setup.switches.extraction && kind === "exit" && within(world.hero, centre, ZONE_RADIUS);
}

/** Every fighting room is won, or too little of the budget is left to start another fight. */
function isSecured({ world, terrain, setup }: Field): boolean {
  if (world.fight) return false;
  if (world.spawnBudget < setup.enemiesPerFight.least) return true;
  return terrain.rooms.every(({ kind }, room) => !FIGHTING_KINDS.includes(kind) || world.cleared.includes(room));
}

export function callExtraction({ world, setup, signals }: Field): void {
  const { extraction } = world;
  if (extraction.ticksLeft !== null) return;
  signals.push({ type: extraction.opened ? "defenceBegan" : "extractionRefused" });
  if (!extraction.opened) return;
  extraction.ticksLeft = setup.defenceSeconds * TICKS_PER_SECOND;
  world.fight = { room: world.room, waiting: 0, nextWave: world.tick };
}

export function runExtraction(field: Field): void {
  const { world, setup } = field;
  const { extraction, fight, tick } = world;
  if (!extraction.opened) {
    extraction.opened = isSecured(field) ? "secured" : tick >= setup.signalSeconds * TICKS_PER_SECOND ? "signal" : null;
    if (extraction.opened) field.signals.push({ type: "extractionOpened" });
  }
  // With extraction switched off there is no zone to reach, so the signal itself brings the hero home.
  if (extraction.opened && !setup.switches.extraction) world.ending = "extracted";
  if (extraction.ticksLeft === null || !fight) return;
  if (tick >= fight.nextWave) {
    fight.nextWave = tick + DEFENCE_WAVE_TICKS;
    sendWave(field, DEFENCE_WAVE);
  }
  if (isInZone(field)) extraction.ticksLeft--;
  if (extraction.ticksLeft <= 0) world.ending = "extracted";
}
