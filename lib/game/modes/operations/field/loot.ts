import { sum } from "../../../kernel/lists.ts";
import { pickWeighted, totalWeight } from "../../../kernel/weighted.ts";
import { firstFit } from "../../../systems/loadout/grid.ts";
import type { Field } from "./field.ts";
import { along, PIXEL, type Point, TURN, towards, within } from "./geometry.ts";
import { slideAlongWalls } from "./terrain.ts";
import type { Drop, World } from "./world.ts";

const PICK_UP_REACH = 26 * PIXEL;
const MAGNET_REACH = 110 * PIXEL;
const MAGNET_SPEED = 320;
const SCATTER = 36 * PIXEL;

export function dropLoot(field: Field, at: Point, count: number, onlyHighGrade = false): void {
  const { setup, world, random, terrain } = field;
  const high = setup.loot.filter(({ highGrade }) => highGrade);
  const table = onlyHighGrade && high.length > 0 ? high : setup.loot;
  if (totalWeight(table) === 0) return;
  for (let left = count; left > 0; left--) {
    const { itemId, width, height, value } = pickWeighted(table, random);
    const drop = { x: at.x, y: at.y, item: { key: world.nextId++, itemId, width, height, value }, ignored: false };
    slideAlongWalls(terrain, undefined, drop, along(random.below(TURN), SCATTER));
    world.drops.push(drop);
  }
}

/** Says whether it still lies there. */
function gather({ world, setup, signals }: Field, drop: Drop): boolean {
  const isNear = within(drop, world.hero, MAGNET_REACH);
  if (!isNear) drop.ignored = false;
  if (!isNear || drop.ignored) return true;
  const spot = firstFit(setup.kit.bag, world.bag, drop.item);
  if (!spot) {
    drop.ignored = true;
    signals.push({ type: "bagFull" });
    return true;
  }
  if (!within(drop, world.hero, PICK_UP_REACH)) {
    const step = towards(drop, world.hero, MAGNET_SPEED);
    drop.x += step.x;
    drop.y += step.y;
    return true;
  }
  world.bag.push({ ...drop.item, ...spot });
  signals.push({ type: "pickedUp", itemId: drop.item.itemId, value: drop.item.value });
  return false;
}

export function gatherLoot(field: Field): void {
  field.world.drops = field.world.drops.filter((drop) => gather(field, drop));
}

/** Makes room: what the full bag refused nearby is wanted again. */
export function putDown({ world }: Field, key: number): boolean {
  const held = world.bag.find((item) => item.key === key);
  if (!held) return false;
  const { x: _x, y: _y, ...item } = held;
  const isUnderfoot = ({ x, y }: Point): boolean => x === world.hero.x && y === world.hero.y;
  for (const drop of world.drops) drop.ignored &&= isUnderfoot(drop);
  world.bag = world.bag.filter((other) => other !== held);
  world.drops.push({ x: world.hero.x, y: world.hero.y, item, ignored: true });
  return true;
}

export function bagValue({ bag }: Pick<World, "bag">): number {
  return sum(bag.map(({ value }) => value));
}
