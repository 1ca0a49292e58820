import * as z from "zod/mini";
import { count, integer, slug } from "../../../kernel/schema.ts";
import { cardReference } from "../../../systems/cards/config.ts";
import { footprintFields, lootKindSchema, PERK_EFFECTS } from "../../../systems/loadout/field-kinds.ts";
import { type Kit, SKILL_EFFECTS, WEAPON_STYLES } from "../../../systems/loadout/kit.ts";

/** Raise it with any change that makes a log play out differently. */
export const FIELD_RULES = 1;

/** Each is shown before it lands. Touching an enemy hurts whatever its attacks. */
export const ATTACKS = ["aim", "fan", "circle", "spiral", "charge", "slam", "summon"] as const;
export type Attack = (typeof ATTACKS)[number];

/** Speeds are in pixels a second. `keepsAway` is the distance in pixels at which it stops coming closer. */
export const enemyKindSchema = z.strictObject({
  /** The card whose picture it wears. */
  cardId: cardReference,
  health: integer(1, 100_000),
  damage: integer(1, 1000),
  defense: integer(0, 100),
  speed: integer(10, 250),
  radius: integer(6, 48),
  keepsAway: integer(0, 300),
  /** Used in turn. */
  attacks: z.array(z.enum(ATTACKS)).check(z.maxLength(8)),
  restMs: integer(500, 10_000),
  tacExperience: integer(0, 1000),
});
export type EnemyKind = z.infer<typeof enemyKindSchema>;

/** With a contract's multipliers in, it may pass the limits that staff type within. */
const fieldEnemySchema = z.extend(enemyKindSchema, { health: count, damage: count, defense: count, speed: count });

/** A Tac passive. `perLevel` is damage for a swarm counter, points for `plating`, and otherwise percent. */
export const perkSchema = z.strictObject({
  id: slug,
  perkEffect: z.enum(PERK_EFFECTS),
  perLevel: integer(1, 100),
  topPerkLevel: integer(1, 6),
});
export type Perk = z.infer<typeof perkSchema>;

function span(least: number, most: number): z.ZodMiniObject<Record<"least" | "most", z.ZodMiniInt>> {
  return z.strictObject({ least: integer(least, most), most: integer(least, most) });
}

const kitSchema: z.ZodMiniType<Kit> = z.object({
  stats: z.catchall(z.object({ max_health: count, defense: z.int(), movement_speed: count }), z.number()),
  weapons: z
    .array(
      z.object({
        id: z.string(),
        style: z.enum(WEAPON_STYLES),
        damage: count,
        intervalMs: count,
        range: count,
        projectiles: count,
        spread: count,
        pierce: count,
        knockback: count,
        evolvesWith: z.nullable(z.string()),
      }),
    )
    .check(z.minLength(1)),
  skills: z.array(
    z.object({ id: z.string(), effect: z.enum(SKILL_EFFECTS), power: count, cooldownMs: count, energy: count }),
  ),
  bag: z.object({
    ...footprintFields,
    items: z.array(z.object({ key: count, itemId: z.string(), value: count, x: count, y: count, ...footprintFields })),
  }),
});

/** What a size of operation decides. */
export const scaleFields = {
  rooms: span(8, 80),
  /** Ordinary fights. The minibosses' and the boss's rooms come on top. */
  fightingRooms: integer(1, 60),
  minibossRooms: integer(0, 5),
  supplyRooms: integer(0, 10),
  /** Enemies in an ordinary fight, and in all of them together. Three of a swarm count as one. */
  enemiesPerFight: span(1, 60),
  spawnBudget: integer(1, 5000),
  waveSize: integer(1, 50),
  swarmPercent: integer(0, 100),
  elitePercent: integer(0, 100),
  signalSeconds: integer(10, 1200),
};

export const fieldRuleFields = {
  defenceSeconds: integer(1, 120),
  /** A hero who is still in the field then is lost. */
  limitSeconds: integer(60, 3600),
  /** The first Tac level costs `firstTacLevel`, and each later one `tacLevelGrowth` more. */
  firstTacLevel: integer(1, 1000),
  tacLevelGrowth: integer(0, 1000),
};

/** All that an operation depends on, fixed when it is deployed. */
export const setupSchema = z.object({
  rules: count,
  seed: count,
  mapSeed: count,
  kit: kitSchema,
  medkits: z.object({ count, healPercent: count }),
  ...scaleFields,
  ...fieldRuleFields,
  switches: z.object({ obstacles: z.boolean(), warp: z.boolean(), extraction: z.boolean() }),
  enemies: z.object({
    common: z.array(fieldEnemySchema).check(z.minLength(1)),
    swarm: fieldEnemySchema,
    miniboss: fieldEnemySchema,
    boss: z.nullable(fieldEnemySchema),
  }),
  perks: z.array(perkSchema),
  loot: z.array(lootKindSchema),
});
export type FieldSetup = z.infer<typeof setupSchema>;
