import { type Rarity, rank } from "../../engine/card.ts";
import { at } from "../../kernel/lists.ts";
import { createRandom, type Stream } from "../../kernel/random.ts";
import { type Dice, pickWeighted } from "../../kernel/weighted.ts";
import type { DrawSeed } from "../fairness/seeds.ts";
import type { DrawTable } from "./table.ts";

export interface Drawn {
  cardId: number;
  rarity: Rarity;
  /** Pity lifted a lower roll to the guarantee. */
  raised: boolean;
  pityAfter: number;
}

export function drawStream({
  serverSeed,
  clientSeed,
  nonce,
}: Pick<DrawSeed, "serverSeed" | "clientSeed" | "nonce">): Stream {
  return createRandom(serverSeed)(`${clientSeed}:${nonce}`);
}

/** Whether pity covers the next draw. Not equality: staff may have lowered the limit below a player's counter. */
export function isAtLimit({ pity }: Pick<DrawTable, "pity">, pityBefore: number): boolean {
  return pityBefore + 1 >= pity;
}

/** Two rolls: a rarity, then a card within it. */
export function drawCard(table: DrawTable, pityBefore: number, dice: Dice): Drawn {
  const rolled = pickWeighted(table.tiers, dice);
  const missed = rank(rolled.rarity) < rank(table.guarantee);
  const raised = missed && isAtLimit(table, pityBefore);
  const tier = raised
    ? at(
        table.tiers,
        table.tiers.findIndex(({ rarity }) => rarity === table.guarantee),
      )
    : rolled;
  const { cardId } = pickWeighted(tier.cards, dice);
  return { cardId, rarity: tier.rarity, raised, pityAfter: missed && !raised ? pityBefore + 1 : 0 };
}
