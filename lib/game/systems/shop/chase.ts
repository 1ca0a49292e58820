import { rank } from "../../engine/card.ts";
import { at, sum } from "../../kernel/lists.ts";
import { MILLION } from "../../kernel/schema.ts";
import { totalWeight } from "../../kernel/weighted.ts";
import type { DrawTable, DrawTier } from "./table.ts";

const UNLUCKY_SHARE = 0.01;
const MAX_DRAWS = 1_000_000;

/** The draws that it takes to get one card in any edition, from an empty pity counter. Infinity where there is no end. */
export interface Chase {
  expected: number;
  /** All but one player in a hundred have it by then. */
  unlucky: number;
  /** Finite only if pity must give this very card. */
  worst: number;
}

/** The chances that a draw gives some other card. */
interface Others {
  /** ...and the counter goes on. */
  counts: number;
  /** ...and resets the counter. */
  resets: number;
  /** ...on the draw where pity is due, which always resets it. */
  atLimit: number;
}

function othersOf({ tiers, guarantee }: DrawTable, cardId: number): Others {
  const otherShare = ({ cards }: DrawTier): number =>
    cards.length > 0 ? totalWeight(cards.filter((card) => card.cardId !== cardId)) / totalWeight(cards) : 1;
  const chance = (some: DrawTier[]): number => sum(some.map((tier) => (tier.weight / MILLION) * otherShare(tier)));
  const low = tiers.filter((tier) => rank(tier.rarity) < rank(guarantee));
  const high = tiers.filter((tier) => !low.includes(tier));
  const raised = (totalWeight(low) / MILLION) * otherShare(at(high, 0));
  return { counts: chance(low), resets: chance(high), atLimit: chance(high) + raised };
}

/** A cycle runs from an empty counter to the card or the next reset. */
function expectedDraws({ counts, resets, atLimit }: Others, pity: number): number {
  let [reached, draws, fails] = [1, 0, 0];
  for (let counter = 0; counter < pity; counter++) {
    draws += reached;
    fails += reached * (counter === pity - 1 ? atLimit : resets);
    reached *= counts;
  }
  return draws / (1 - fails);
}

function unluckyDraws({ counts, resets, atLimit }: Others, pity: number): number {
  /** After each draw, the share of players who lack the card and have an empty counter. */
  const restarted = [1];
  const reachesLimit = counts ** (pity - 1);
  let waiting = 1;
  for (let draws = 1; draws <= MAX_DRAWS; draws++) {
    const due = (restarted[draws - pity] ?? 0) * reachesLimit;
    restarted.push((waiting - due) * resets + due * atLimit);
    waiting = (waiting - due) * (counts + resets) + due * atLimit;
    if (waiting <= UNLUCKY_SHARE) return draws;
  }
  return Infinity;
}

export function chaseOf(table: DrawTable, cardId: number): Chase {
  if (!table.tiers.some(({ cards }) => cards.some((card) => card.cardId === cardId))) {
    return { expected: Infinity, unlucky: Infinity, worst: Infinity };
  }
  const others = othersOf(table, cardId);
  const certainBy = others.counts === 0 ? 1 : table.pity;
  return {
    expected: expectedDraws(others, table.pity),
    unlucky: unluckyDraws(others, table.pity),
    worst: others.atLimit === 0 ? certainBy : Infinity,
  };
}
