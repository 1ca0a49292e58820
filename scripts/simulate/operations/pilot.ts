import { at, bestOf } from "../../../lib/game/core/lists.ts";
import { BUTTONS, DIRECTIONS, SKILL_BUTTONS, walking } from "../../../lib/game/operations/field/controls.ts";
import { FIGHTING_KINDS, isAtCrate } from "../../../lib/game/operations/field/encounters.ts";
import { isInZone } from "../../../lib/game/operations/field/extraction.ts";
import { type Field, sealedRoom } from "../../../lib/game/operations/field/field.ts";
import { along, distance, PIXEL, type Point, TILE, within } from "../../../lib/game/operations/field/geometry.ts";
import { stepsFrom } from "../../../lib/game/operations/field/rooms.ts";
import { canStand } from "../../../lib/game/operations/field/terrain.ts";

function headFor({ world: { hero } }: Field, goal: Point): number {
  return walking(Math.round((Math.atan2(goal.y - hero.y, goal.x - hero.x) * DIRECTIONS) / (2 * Math.PI)));
}

/** Of eight short steps and standing still, the one that ends farthest from harm and nearest to where it wants to be. */
function fight(field: Field): number {
  const { world, terrain, build } = field;
  const { hero, enemies, enemyShots } = world;
  const room = at(terrain.rooms, world.room);
  const threats = [
    ...enemies,
    ...enemyShots.map(({ x, y, velocity }) => ({ x: x + velocity.x * 8, y: y + velocity.y * 8 })),
  ];
  const [nearest] = bestOf(enemies, (enemy) => -distance(enemy, hero));
  const reach = at(build.weapons, hero.weapon).range * PIXEL;
  const isDefending = world.extraction.ticksLeft !== null;
  function merit(held: number): number {
    const step = held === 0 ? { x: 0, y: 0 } : along((held - 1) * 2, build.speed * 8);
    const spot = { x: hero.x + step.x, y: hero.y + step.y };
    if (!canStand(terrain, sealedRoom(field), spot.x, spot.y)) return -Infinity;
    const danger = threats.reduce((total, threat) => total + Math.max(3 * TILE - distance(threat, spot), 0) ** 2, 0);
    const tooFar = nearest && !isDefending ? Math.max(distance(nearest, spot) - reach * 0.8, 0) : 0;
    return -danger / TILE - tooFar - distance(spot, room.centre) * (isDefending ? 0.6 : 0.1);
  }
  const held = at(bestOf([0, 1, 5, 9, 13, 17, 21, 25, 29], merit), 0);
  const isCornered = threats.some((threat) => within(threat, hero, TILE));
  const skills = nearest && within(nearest, hero, reach) ? SKILL_BUTTONS.reduce((all, button) => all | button) : 0;
  return (
    held | skills | (isCornered && held ? BUTTONS.dash : 0) | (hero.health * 2 < build.maxHealth ? BUTTONS.medkit : 0)
  );
}

/** From centre to centre, along the lanes, to the nearest room with something left in it, and at last to the exit. */
function travel(field: Field): number {
  const { world, terrain } = field;
  const { rooms } = terrain;
  const steps = stepsFrom(rooms, world.room);
  const wanted = [...rooms.keys()].filter((index) => {
    const { kind } = at(rooms, index);
    if (world.extraction.opened) return kind === "exit";
    return (kind === "supply" || FIGHTING_KINDS.includes(kind)) && !world.cleared.includes(index);
  });
  const goal = at(
    bestOf(wanted, (index) => -at(steps, index) - (at(rooms, index).kind === "boss" ? 99 : 0)),
    0,
  );
  const here = at(rooms, world.room);
  if (isAtCrate(field) || (world.extraction.opened && isInZone(field))) return BUTTONS.interact;
  const back = stepsFrom(rooms, goal);
  const next =
    goal === world.room
      ? here
      : at(
          rooms,
          at(
            bestOf(here.links, (link) => -at(back, link)),
            0,
          ),
        );
  const axis = next.centre.x === here.centre.x ? "x" : "y";
  const isInLane = Math.abs(world.hero[axis] - here.centre[axis]) < TILE;
  if (isInLane) return headFor(field, next.centre);
  // A sidestep now and then gets it round an obstacle.
  return headFor(field, world.tick % 30 < 8 ? { ...world.hero, [axis]: here.centre[axis] } : here.centre);
}

/** What a fair player would hold now. */
export function pilot(field: Field): number {
  return field.world.fight ? fight(field) : travel(field);
}
