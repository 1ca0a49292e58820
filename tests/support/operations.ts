import type { EnemyKind, Setup } from "../../lib/game/operations/field/setup.ts";

function enemy(cardId: number, changes: Partial<EnemyKind>): EnemyKind {
  const plain = {
    health: 34,
    damage: 12,
    defense: 0,
    speed: 78,
    radius: 14,
    keepsAway: 0,
    restMs: 1800,
    experience: 2,
  };
  return { cardId, ...plain, attacks: [], ...changes };
}

const GUN = { style: "shot", projectiles: 1, spread: 0, pierce: 0, knockback: 5 } as const;

/** A small operation that owes nothing to the config, so that tuning the content breaks no test of the rules. */
export function sampleSetup(changes: Partial<Setup> = {}): Setup {
  return {
    rules: 1,
    seed: 1,
    kit: {
      stats: { max_health: 125, defense: 3, movement_speed: 180 },
      weapons: [
        { id: "assault-rifle", ...GUN, damage: 11, intervalMs: 230, range: 260, evolvesWith: "tempo" },
        { id: "service-pistol", ...GUN, damage: 24, intervalMs: 470, range: 200, evolvesWith: "might" },
      ],
      skills: [
        { id: "rifle-burst", effect: "burst", power: 18, cooldownMs: 5000, energy: 30 },
        { id: "pistol-rapid", effect: "haste", power: 35, cooldownMs: 10_000, energy: 40 },
      ],
      bag: { width: 6, height: 5, items: [] },
    },
    medkits: { count: 1, healPercent: 40 },
    rooms: { least: 18, most: 24 },
    fightingRooms: 10,
    minibossRooms: 1,
    supplyRooms: 2,
    pack: { least: 12, most: 20 },
    spawnBudget: 190,
    swarmPercent: 22,
    elitePercent: 4,
    signalSeconds: 540,
    defenceSeconds: 20,
    limitSeconds: 1200,
    switches: { obstacles: true, warp: true, extraction: true },
    enemies: {
      common: [
        enemy(52, {}),
        enemy(91, { health: 24, speed: 62, keepsAway: 190, attacks: ["aim"] }),
        enemy(82, { health: 48, speed: 56, attacks: ["charge"], restMs: 2400 }),
      ],
      swarm: enemy(53, { health: 9, damage: 8, speed: 104, radius: 9, experience: 1 }),
      miniboss: enemy(55, {
        health: 620,
        radius: 28,
        speed: 52,
        attacks: ["fan", "charge"],
        restMs: 1200,
        experience: 20,
      }),
      boss: enemy(60, {
        health: 2400,
        damage: 18,
        radius: 36,
        speed: 46,
        attacks: ["spiral", "slam", "ring", "summon"],
        restMs: 1200,
      }),
    },
    experience: { first: 14, growth: 8 },
    perks: [
      { id: "orbit", effect: "orbit", amount: 6, maxLevel: 3 },
      { id: "pulse", effect: "pulse", amount: 10, maxLevel: 3 },
      { id: "might", effect: "might", amount: 15, maxLevel: 4 },
      { id: "tempo", effect: "tempo", amount: 15, maxLevel: 4 },
      { id: "stride", effect: "stride", amount: 8, maxLevel: 3 },
      { id: "vigour", effect: "vigour", amount: 15, maxLevel: 3 },
    ],
    loot: [
      { itemId: "scrap", width: 1, height: 1, value: 8, weight: 80, highGrade: false },
      { itemId: "core", width: 2, height: 2, value: 60, weight: 10, highGrade: true },
    ],
    ...changes,
  };
}
