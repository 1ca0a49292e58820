import * as z from "zod/mini";
import { localized, sns } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { encounterSchema } from "../../systems/battle/encounter.ts";
import { cardReference } from "../../systems/cards/config.ts";
import { relicReference } from "./relics/config.ts";

export const MAX_ROWS = 15;
export const MAX_POOL = 40;
/** Level 5 is left out: a fight has many boards, and its search would run on each. */
const TOP_FOE_LEVEL = 4;

/** The numbers that a run keeps from its start. Parsing the section with it drops the rest. */
export const runRulesSchema = z.object({
  relicPrice: integer(0, 9999),
  runCardPrice: integer(0, 9999),
  runHp: integer(1, 999),
  turnEnergy: integer(0, 9),
  guardBlock: integer(1, 99),
  heroDamage: integer(1, 99),
  /** At least 1, so that no amount of block holds for ever. */
  damagePerDeal: integer(1, 99),
  winGold: integer(0, 999),
  restHeal: integer(1, 999),
  snsPerRow: sns(0),
  snsForBoss: sns(0),
});
export type RunRules = z.infer<typeof runRulesSchema>;

const foeSchema = z.strictObject({
  id: slug,
  name: localized(40),
  foeRank: z.enum(["commonFoe", "eliteFoe", "bossFoe"]),
  /** Lends its picture. */
  cardId: cardReference,
  firstRow: integer(1, MAX_ROWS),
  lastRow: integer(1, MAX_ROWS),
  foeHp: integer(1, 999),
  foeDamage: integer(1, 99),
  foeLevel: integer(1, TOP_FOE_LEVEL),
  enemyCards: encounterSchema.shape.enemyCards,
  sideBonus: encounterSchema.shape.sideBonus,
  retired: z.boolean(),
});
export type FoeEntry = z.infer<typeof foeSchema>;

export const relicRunSections = {
  relicRun: z.strictObject({
    open: z.boolean(),
    startingRelic: z.nullable(relicReference),
    relicPool: z.array(relicReference).check(z.minLength(1), z.maxLength(MAX_POOL)),
    formatId: encounterSchema.shape.formatId,
    ...runRulesSchema.shape,
    /** The boss's row included. */
    runRows: integer(4, MAX_ROWS),
    runGold: integer(0, 9999),
    snsPerDay: sns(0),
  }),
  relicFoes: z.array(foeSchema).check(z.maxLength(100)),
};
