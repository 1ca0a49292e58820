import { describe, expect, test } from "vitest";
import { range } from "../../../../lib/game/kernel/lists.ts";
import { BUTTONS, SKILL_BUTTONS, walking, walkingAlong } from "../../../../lib/game/modes/operations/field/controls.ts";
import { damageAfter, hitEnemy, hitHero } from "../../../../lib/game/modes/operations/field/damage.ts";
import { warpTargets } from "../../../../lib/game/modes/operations/field/encounters.ts";
import { type Field, openField, snapshotOf } from "../../../../lib/game/modes/operations/field/field.ts";
import { distance, TILE } from "../../../../lib/game/modes/operations/field/geometry.ts";
import { type RoomKind, stepsFrom } from "../../../../lib/game/modes/operations/field/rooms.ts";
import { waypointTo } from "../../../../lib/game/modes/operations/field/route.ts";
import type { FieldSetup } from "../../../../lib/game/modes/operations/field/setup.ts";
import { spawn } from "../../../../lib/game/modes/operations/field/spawning.ts";
import { act, playLog, tick } from "../../../../lib/game/modes/operations/field/step.ts";
import { FLOOR, isInside, OBSTACLE } from "../../../../lib/game/modes/operations/field/terrain.ts";
import type { Rank } from "../../../../lib/game/modes/operations/field/world.ts";
import { flownSegments, sampleSetup } from "../../../support/operations.ts";

const open = (changes: Partial<FieldSetup> = {}) => openField(sampleSetup(changes));
const roomOf = (field: Field, kind: RoomKind) => field.terrain.rooms.findIndex((room) => room.kind === kind);

function wait(field: Field, ticks: number, held = 0) {
  return range(ticks).flatMap(() => {
    while (field.world.offer) act(field, ["choose", 0]);
    tick(field, held);
    return field.signals;
  });
}

function enter(field: Field, room: number) {
  Object.assign(field.world.hero, field.terrain.rooms[room].centre);
  tick(field, 0);
}

function immortal(field: Field) {
  field.world.hero.barrierEnds = 1e9;
  return field;
}

function place(field: Field, rank: Rank, tiles: number) {
  spawn(field, rank, 1);
  const { x, y } = field.world.hero;
  return Object.assign(field.world.enemies[field.world.enemies.length - 1], {
    x: x + tiles * TILE,
    y,
    phase: "moving",
  });
}

describe("the map", () => {
  test.each([
    [18, 24],
    [30, 40],
    [45, 60],
  ])("has %i to %i rooms, all reachable, and the exit is the farthest", (least, most) => {
    for (const mapSeed of range(12)) {
      const field = open({ mapSeed, rooms: { least, most } });
      const { rooms, tiles, columns } = field.terrain;
      expect(rooms.length).toBeGreaterThanOrEqual(least);
      expect(rooms.length).toBeLessThanOrEqual(most);
      const steps = stepsFrom(rooms, 0);
      expect(steps[roomOf(field, "exit")]).toBe(Math.max(...steps));
      const reached = new Set([Math.floor(rooms[0].centre.y / TILE) * columns + Math.floor(rooms[0].centre.x / TILE)]);
      for (const tile of reached)
        for (const next of [tile - 1, tile + 1, tile - columns, tile + columns])
          if (tiles[next] === FLOOR) reached.add(next);
      expect(reached.size).toBe(tiles.filter((tile) => tile === FLOOR).length);
      expect(tiles).toContain(OBSTACLE);
    }
  });

  test("has no obstacles while they are switched off", () => {
    expect(open({ switches: { obstacles: false, warp: true, extraction: true } }).terrain.tiles).not.toContain(
      OBSTACLE,
    );
  });

  test("a room is sealed until its fight is won, and nobody warps out of it", () => {
    const field = immortal(open());
    const room = roomOf(field, "fight");
    enter(field, room);
    expect(act(field, ["warp", 0])).toBe(false);
    for (const direction of [0, 8, 16, 24]) {
      Object.assign(field.world.hero, field.terrain.rooms[room].centre, { fireReady: 1e9 });
      wait(field, 70, walking(direction));
      expect(isInside(field.terrain.rooms[room], field.world.hero, 0)).toBe(true);
    }
    Object.assign(field.world.hero, field.terrain.rooms[room].centre, { fireReady: 0 });
    wait(field, 3000);
    expect([field.world.fight, field.world.cleared]).toEqual([null, [room]]);
    expect(act(field, ["warp", 0])).toBe(true);
  });

  test("a warp leads to the start, the exit and secured rooms of four doors", () => {
    const field = open({ rooms: { least: 60, most: 60 }, fightingRooms: 50 });
    const ends = [0, roomOf(field, "exit")];
    const withDoors = (doors: number) =>
      field.terrain.rooms.findIndex(({ kind, links }) => kind === "fight" && links.length === doors);
    expect(warpTargets(field)).toEqual(ends);
    field.world.cleared.push(withDoors(4), withDoors(2));
    expect(new Set(warpTargets(field))).toEqual(new Set([...ends, withDoors(4)]));
    expect(warpTargets(open({ switches: { obstacles: true, warp: false, extraction: true } }))).toEqual([]);
  });

  test("an enemy right behind an obstacle comes round it", () => {
    const field = immortal(open());
    const { tiles, columns } = field.terrain;
    const index = tiles.indexOf(OBSTACLE);
    const middle = { x: ((index % columns) + 0.5) * TILE, y: (Math.floor(index / columns) + 0.5) * TILE };
    Object.assign(field.world.hero, { x: middle.x + 1.5 * TILE, y: middle.y, fireReady: 1e9 });
    const enemy = place(field, "swarm", -2.5);
    wait(field, 90);
    expect(enemy.x).toBeGreaterThan(middle.x);
  });
});

describe("the hero", () => {
  test("takes damage less defence, and never less than 1", () => {
    expect([damageAfter(3, 12), damageAfter(12, 12), damageAfter(50, 12)]).toEqual([9, 1, 1]);
  });

  test("cannot be hurt in a dash, which then has to recharge", () => {
    const field = open();
    tick(field, BUTTONS.dash);
    expect([hitHero(field, 50), field.world.hero.health]).toEqual([false, 125]);
    wait(field, 10, BUTTONS.dash);
    expect([hitHero(field, 50), field.world.hero.health]).toEqual([true, 78]);
  });

  test("fires the weapon in hand at the nearest enemy, and swaps it", () => {
    const field = immortal(open());
    const [near, far] = [place(field, "boss", 3), place(field, "boss", -4)];
    const firstHit = () => wait(field, 14).findLast((signal) => signal.type === "hit")?.damage;
    expect(firstHit()).toBe(11);
    expect([near.health < near.maxHealth, far.health < far.maxHealth]).toEqual([true, false]);
    tick(field, BUTTONS.swap);
    expect(firstHit()).toBe(24);
  });

  test.each(["shot", "swing"] as const)("hits the smallest enemy with a %s at any gap, even none", (style) => {
    const { kit, enemies } = sampleSetup();
    const changes = {
      kit: { ...kit, weapons: [{ ...kit.weapons[0], style }] },
      enemies: { ...enemies, swarm: { ...enemies.swarm, radius: 6, attacks: ["aim" as const] } },
    };
    const missedAt = range(65).filter((pixels) => {
      const field = open(changes);
      const enemy = Object.assign(place(field, "swarm", pixels / 32), { phase: "windingUp", phaseEnds: 1e9 });
      wait(field, 5);
      return enemy.health > 0;
    });
    expect(missedAt).toEqual([]);
  });

  test("pays energy for a skill, and waits out its cooldown", () => {
    const field = open();
    tick(field, SKILL_BUTTONS[0]);
    expect(field.world.hero.energy).toBe(70 * 30);
    const casts = (ticks: number) =>
      wait(field, ticks, SKILL_BUTTONS[0]).filter(({ type }) => type === "skillUsed").length;
    expect(casts(149)).toBe(0);
    field.world.hero.energy = 0;
    expect([casts(100), casts(40)]).toEqual([0, 1]);
  });
});

describe("extraction", () => {
  test("is locked at 599 s and open at 600, and the operation goes on", () => {
    const field = open({ signalSeconds: 600 });
    enter(field, roomOf(field, "exit"));
    wait(field, 599 * 30 - 1);
    expect(wait(field, 29, BUTTONS.interact).at(-1)).toEqual({ type: "extractionRefused" });
    expect(field.world.extraction).toEqual({ opened: null, ticksLeft: null });
    tick(field, 0);
    expect(field.world).toMatchObject({ tick: 18_000, ending: null, extraction: { opened: "signal" } });
  });

  test("opens at once when the fighting rooms, or the spawn budget, are used up", () => {
    const [secured, spent] = [open(), open()];
    secured.world.cleared = [...secured.terrain.rooms.keys()].filter((room) => room !== roomOf(secured, "boss"));
    spent.world.spawnBudget = 12;
    for (const field of [secured, spent]) tick(field, 0);
    expect([secured, spent].map(({ world }) => world.extraction.opened)).toEqual([null, null]);
    secured.world.cleared.push(roomOf(secured, "boss"));
    spent.world.spawnBudget = 11;
    for (const field of [secured, spent]) tick(field, 0);
    expect([secured, spent].map(({ world }) => world.extraction.opened)).toEqual(["secured", "secured"]);
  });

  test("counts down only inside the zone", () => {
    const field = immortal(open({ signalSeconds: 0 }));
    const { hero, extraction } = field.world;
    enter(field, roomOf(field, "exit"));
    wait(field, 100, BUTTONS.interact);
    hero.x += 5 * TILE;
    wait(field, 200);
    expect(extraction.ticksLeft).toBe(500);
    hero.x -= 5 * TILE;
    wait(field, 499);
    expect(field.world.ending).toBeNull();
    wait(field, 1);
    expect(field.world.ending).toBe("extracted");
  });
});

describe("rewards", () => {
  function killMiniboss(field: Field) {
    const miniboss = place(field, "miniboss", 2);
    miniboss.health = 1;
    while (field.world.kills === 0) tick(field, SKILL_BUTTONS[0]);
    return field.world.offer;
  }
  const noLevels = { firstTacLevel: 1000 };

  test("a level offers three different choices, and stops the clock", () => {
    const field = open({ firstTacLevel: 1 });
    hitEnemy(field, place(field, "swarm", 2), 1, field.world.hero, 0);
    while (!field.world.offer) tick(field, 0);
    expect(new Set(field.world.offer.choices.map(({ kind, index }) => kind + index)).size).toBe(3);
    expect(playLog(field, [[1, 0]])).toBe(false);
    expect([act(field, ["choose", 3]), act(field, ["choose", 2]), act(field, ["choose", 0])]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("a miniboss that several shots kill at once opens one cache", () => {
    const field = open(noLevels);
    expect(killMiniboss(field)?.kind).toBe("cache");
    expect(field.signals.filter(({ type }) => type === "killed" || type === "offered").map(({ type }) => type)).toEqual(
      ["killed", "offered"],
    );
    expect(wait(field, 60).filter(({ type }) => type === "offered")).toEqual([]);
    expect(field.world).toMatchObject({ kills: 1, experience: 20 });
  });

  test("a cache offers what is owned, then an evolution's passive, then a swarm counter, then ordinary picks", () => {
    const reasons = (field: Field) => killMiniboss(field)?.choices.map(({ reason }) => reason);
    expect(reasons(open(noLevels))).toEqual(["owned", "swarm", "ordinary"]);
    const grown = open(noLevels);
    grown.world.levels.weapons[0] = 3;
    expect(reasons(grown)).toEqual(["owned", "evolution", "swarm"]);
    expect(grown.setup.perks[grown.world.offer?.choices[1].index ?? -1].id).toBe("tempo");

    act(grown, ["choose", 1]);
    grown.world.kills = 0;
    wait(grown, 150);
    expect(killMiniboss(grown)?.choices[0]).toEqual({ kind: "evolution", index: 0, reason: "owned" });
    act(grown, ["choose", 0]);
    expect(grown.build.weapons[0]).toMatchObject({ damage: 22, projectiles: 3, pierce: 1 });
  });
});

test("a whole operation replays alike from snapshots that have been through JSON", () => {
  const setup = sampleSetup();
  const { segments, world } = flownSegments({ id: 1, setup });
  let snapshot = snapshotOf(openField(setup));
  for (const { log } of segments) {
    const field = openField(setup, JSON.parse(JSON.stringify(snapshot)));
    expect(playLog(field, log)).toBe(true);
    snapshot = snapshotOf(field);
  }
  expect(snapshot).toEqual(world);
  expect(world.kills).toBeGreaterThan(100);
  expect(JSON.stringify(world)).not.toMatch(/\d\.\d/);
});

test("from a room's corner, the arrow leads through the door and never into a wall", () => {
  for (const mapSeed of range(10)) {
    const field = open({ mapSeed, switches: { obstacles: false, warp: true, extraction: true } });
    const { hero } = field.world;
    const [{ centre, reach, links }] = field.terrain.rooms;
    Object.assign(hero, { x: centre.x - reach.x + TILE, y: centre.y - reach.y + TILE });
    for (let steps = 0; steps < 300 && field.world.room === 0; steps++) {
      const [{ x, y }, before] = [waypointTo(field, links[0]), { ...hero }];
      tick(field, walkingAlong({ x: x - hero.x, y: y - hero.y }));
      expect(distance(before, hero)).toBeGreaterThan(170);
    }
    expect(field.world.room).toBe(links[0]);
  }
});
