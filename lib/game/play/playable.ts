import { cardIdSchema, rank } from "../engine/card.ts";
import { isLegal, isOver, positionAfter } from "../engine/position.ts";
import type { PlayerState } from "../kernel/definition.ts";
import { at, hasDuplicates } from "../kernel/lists.ts";
import { slug } from "../kernel/schema.ts";
import type { Battle } from "../systems/battle/state.ts";
import { type Collection, canField } from "../systems/collection/collection.ts";
import { spareGear } from "../systems/gear/inventory.ts";
import type { GearState } from "../systems/gear/state.ts";

/** Above any timestamp, and far enough below 2^53 that playing on keeps every number exact. */
const LARGEST_NUMBER = 1e14;
/** More of anything than a lifetime of play gives. */
const LARGEST_TALLY = 1e9;
const LARGEST_BALANCE = 1e12;

function hasHugeNumber(value: unknown, limit: number): boolean {
  if (typeof value === "number") return Math.abs(value) > limit;
  return typeof value === "object" && Object.values(value ?? {}).some((inner) => hasHugeNumber(inner, limit));
}

/** Strictly ascending, which also rules out two stacks of one edition. */
function areStacksSound(cards: Collection): boolean {
  return cards.every(({ cardId, rarity, count }, index) => {
    if (count < 1 || count > LARGEST_TALLY) return false;
    if (index === 0) return true;
    const previous = at(cards, index - 1);
    return (cardId - previous.cardId || rank(rarity) - rank(previous.rarity)) > 0;
  });
}

function isByCardId(record: object): boolean {
  return Object.keys(record).every((key) => cardIdSchema.safeParse(Number(key)).success && String(Number(key)) === key);
}

function isGearSound(gear: GearState): boolean {
  if (!isByCardId(gear.worn) || hasHugeNumber(gear.owned, LARGEST_TALLY)) return false;
  return [...new Set(Object.values(gear.worn).flat())].every((gearId) => !gearId || spareGear(gear, gearId) >= 0);
}

function areSkinsSound({ unlocked, worn }: PlayerState["skins"]): boolean {
  return !hasDuplicates(unlocked) && isByCardId(worn) && Object.values(worn).every((id) => unlocked.includes(id));
}

function isBattleSound(battle: Battle): boolean {
  const { result, opponent, pay } = battle;
  if (opponent.mistakePercent > 100 || hasHugeNumber(pay, LARGEST_TALLY)) return false;
  if (!isLegal(battle)) return false;
  const position = positionAfter(battle);
  if (result && result.outcome !== "forfeit") return isOver(position);
  // The opponent moves only in answer to a command, so a battle that waits for it would wait for ever.
  return !isOver(position) && position.turn === 0;
}

/**
 * Names the first part of a well-formed state that no play could have led to. It takes no config on purpose: cards and
 * packs of another installation are no fault.
 */
export function unplayablePart(state: PlayerState): string | undefined {
  const sound: Record<string, boolean> = {
    balance: state.balance <= LARGEST_BALANCE,
    cards: areStacksSound(state.cards),
    deck: canField(state.cards, state.deck),
    savedDecks: state.savedDecks.every((deck) => !deck || !hasDuplicates(deck)),
    pity: Object.entries(state.pity).every(([packId, n]) => slug.safeParse(packId).success && n <= LARGEST_TALLY),
    battle: !state.battle || isBattleSound(state.battle),
    growth: Object.values(state.growth).every(isByCardId),
    gear: isGearSound(state.gear),
    skins: areSkinsSound(state.skins),
    record: !hasHugeNumber(state.record, LARGEST_TALLY),
  };
  return Object.entries(state).find(
    ([part, value]) => sound[part] === false || hasHugeNumber(value, LARGEST_NUMBER),
  )?.[0];
}
