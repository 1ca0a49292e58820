// All that the search needs to know of the cards, asked of the engine once.
import { CELLS, type Piece } from "../board.ts";
import { type AbilityType, DECK_SIZE, power, SIDES, type Side } from "../card.ts";
import { has, MATCHING_RULES, marginOf, markOf, playsWith, squareBonus } from "../duel.ts";
import type { Position } from "../position.ts";
import { CLASSIC, type Ruleset, TIE_BREAKS } from "../ruleset.ts";
import { CARDS, DUELS, MEMORY } from "./memory.ts";

const { facts, direct, combo, marks, squareBonuses, boosts, twins, ranks } = MEMORY;

/** Places in `facts`. */
export const FACT = {
  /** Sets of cards. `held` are those that the search began with in either hand. */
  held: 0,
  counters: 1,
  immune: 2,
  warps: 3,
  boosters: 4,
  matchers: 5,
  /** 0 turns chains off. */
  combos: 6,
  /** A place in `TIE_BREAKS`. */
  tieBreak: 7,
  /** The two scores always add up to this, which is also a level score in half points. */
  points: 8,
  counterCells: 9,
  nodes: 10,
  nodeLimit: 11,
} as const;

/** A margin that no bonus makes up. */
const BEYOND_BONUSES = 2 ** 29;

type Pieces = (Piece | null)[];

/** A place in `direct` and `combo`, which say how far an attack exceeds the defence before any bonus, and in `marks`. */
export function duelOf(attacker: number, defender: number, side: number): number {
  return (attacker * 19 + defender) * 4 + side;
}

export function boostOf(piece: Piece | null): number {
  return piece?.ability?.type === "OMNIBOOST" ? piece.ability.value : 0;
}

function setOf(pieces: Pieces, test: (piece: Piece) => boolean): number {
  return pieces.reduce((set, piece, card) => (piece && test(piece) ? set | (1 << card) : set), 0);
}

function fill(
  table: Int32Array,
  pieces: Pieces,
  attackers: number,
  value: (attacker: Piece, side: Side, defender: Piece) => number,
): void {
  for (let from = 0; from < CARDS; from++) {
    const attacker = pieces[from];
    if (!attacker || ((attackers >> from) & 1) === 0) continue;
    for (let to = 0; to < CARDS; to++) {
      const defender = pieces[to];
      if (!defender || to === from) continue;
      for (const side of SIDES)
        table[duelOf(from, to, side)] = Math.max(
          Math.min(value(attacker, side, defender), BEYOND_BONUSES),
          -BEYOND_BONUSES,
        );
    }
  }
}

function looksOf({ stats, ability, printed, element, trait }: Piece): string {
  return JSON.stringify([stats, ability, printed, element, trait]);
}

/** `twins` are the earlier cards of its hand that are just like it, and `ranks` counts the weaker ones. */
function describe(inHand: Pieces, card: number, piece: Piece, ruleset: Ruleset): void {
  boosts[card] = boostOf(piece);
  for (const cell of CELLS) squareBonuses[card * 9 + cell] = squareBonus(piece, cell, ruleset);
  const first = card - (card % DECK_SIZE);
  for (let other = first; other < first + DECK_SIZE; other++) {
    const mate = inHand[other];
    const lead = mate ? power(piece.stats) - power(mate.stats) : -1;
    if (lead > 0) ranks[card]! += 1;
    if (mate && lead === 0 && other < card && looksOf(mate) === looksOf(piece)) twins[card]! |= 1 << other;
  }
}

/** Into memory that is blank. */
export function loadRoster({ board, hands, ruleset = CLASSIC }: Position, withCombos: boolean): void {
  if (hands.some((hand) => hand.length > DECK_SIZE)) throw new RangeError(`A hand holds up to ${DECK_SIZE} cards`);
  const inHand = hands.flatMap((hand) => Array.from({ length: DECK_SIZE }, (_, index) => hand[index] ?? null));
  const pieces = [...inHand, ...board];
  const having = (among: Pieces, ability: AbilityType): number => setOf(among, (piece) => has(piece, ability));
  const held = setOf(inHand, () => true);
  facts[FACT.held] = held;
  facts[FACT.counters] = having(pieces, "COUNTER");
  facts[FACT.immune] = having(inHand, "IMMUNITY");
  facts[FACT.warps] = having(inHand, "TIME_WARP");
  facts[FACT.boosters] = having(inHand, "OMNIBOOST");
  facts[FACT.combos] = Number(withCombos);
  facts[FACT.tieBreak] = TIE_BREAKS.indexOf(ruleset.tieBreak);
  facts[FACT.points] = pieces.filter(Boolean).length;
  for (const [index, rule] of MATCHING_RULES.entries()) {
    const users = setOf(inHand, (piece) => playsWith(piece, rule, ruleset));
    facts[FACT.matchers]! |= users;
    fill(marks.subarray(index * DUELS), pieces, users, (attacker, side, defender) =>
      markOf(rule, attacker, side, defender),
    );
  }
  // A card attacks directly only as it is placed, which is just after its own boost.
  fill(
    direct,
    pieces,
    held,
    (attacker, side, defender) => marginOf(attacker, side, defender, "direct", ruleset) + boostOf(attacker),
  );
  fill(combo, pieces, -1, (attacker, side, defender) => marginOf(attacker, side, defender, "combo", ruleset));
  for (const [card, piece] of inHand.entries()) if (piece) describe(inHand, card, piece, ruleset);
}
