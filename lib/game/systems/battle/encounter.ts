import * as z from "zod/mini";
import { DECK_SIZE, mapSides } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { integer } from "../../kernel/schema.ts";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import { cardReference } from "../cards/config.ts";
import type { BattleSetup } from "./flow.ts";
import { styleOfLevel } from "./levels.ts";
import { levelSchema } from "./state.ts";

/** An opponent that staff author. Spread its shape into a fight, a floor or a monster. */
export const encounterSchema = z.strictObject({
  enemyCards: z.array(cardReference).check(z.length(DECK_SIZE)),
  aiLevel: levelSchema,
  /** Added to every side of its cards. No side falls below 1. */
  sideBonus: integer(-9, 20),
});
export type Encounter = z.infer<typeof encounterSchema>;

export function encounterHand(config: Config, { enemyCards, sideBonus }: Encounter): Fighter[] {
  return enemyCards.map((cardId) => {
    const card = findCard(config, cardId);
    if (!card) throw new Error(`An encounter names card ${cardId}, which the publish checks rule out`);
    return { ...toFighter(card), stats: mapSides(card.stats, (side) => Math.max(side + sideBonus, 1)) };
  });
}

export function encounterSetup(config: Config, hand: Fighter[], encounter: Encounter): Omit<BattleSetup, "mode"> {
  return {
    hands: [hand, encounterHand(config, encounter)],
    opponent: styleOfLevel(config, encounter.aiLevel),
    rival: { kind: "computer", level: encounter.aiLevel },
  };
}
