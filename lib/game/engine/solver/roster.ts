// All that the search needs to know of the cards, asked of the engine once.

import { CELLS, type Piece } from "../board.ts";
import { type AbilityType, DECK_SIZE, power, SIDES } from "../card.ts";
import {
  attackWith,
  has,
  isBlocked,
  MATCHING_RULES,
  markOf,
  playsWith,
  protectionOf,
  squareBonus,
  UPSETTING_RULES,
  upsetBy,
} from "../duel.ts";
import type { Position } from "../position.ts";
import { CLASSIC, type Ruleset, TIE_BREAKS } from "../ruleset.ts";
import { CARDS, DUELS, HAND_CARDS, MEMORY } from "./memory.ts";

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

function loadDuels(pieces: Pieces, from: number, attacker: Piece, ruleset: Ruleset): void {
  // A card attacks directly only as it is placed, which is just after its own boost.
  const directBonus = attackWith(attacker, 0, "direct") - attacker.stats[0] + boostOf(attacker);
  const mayUpset = UPSETTING_RULES.some((rule) => playsWith(attacker, rule, ruleset));
  for (let to = 0; to < CARDS; to++) {
    const defender = pieces[to];
    if (!defender || to === from) continue;
    const protection = protectionOf(defender, attacker);
    const [stopsDirect, stopsCombo] = [isBlocked(attacker, defender, "direct"), isBlocked(attacker, defender, "combo")];
    for (const side of SIDES) {
      const isUpset = mayUpset && upsetBy(attacker, side, defender, ruleset);
      const margin = isUpset ? BEYOND_BONUSES : attacker.stats[side] - defender.stats[side ^ 2]! - protection;
      direct[duelOf(from, to, side)] = stopsDirect ? -BEYOND_BONUSES : margin + directBonus;
      combo[duelOf(from, to, side)] = stopsCombo ? -BEYOND_BONUSES : margin;
    }
  }
}

function loadMarks(pieces: Pieces, from: number, attacker: Piece, ruleset: Ruleset): void {
  for (const [index, rule] of MATCHING_RULES.entries()) {
    if (!playsWith(attacker, rule, ruleset)) continue;
    facts[FACT.matchers]! |= 1 << from;
    for (let to = 0; to < CARDS; to++) {
      const neighbour = pieces[to];
      if (neighbour)
        for (const side of SIDES)
          marks[index * DUELS + duelOf(from, to, side)] = markOf(rule, attacker, side, neighbour);
    }
  }
}

function looksOf({ stats, ability, printed, element, trait }: Piece): string {
  return JSON.stringify([stats, ability, printed, element, trait]);
}

/** `twins` are the earlier cards of its hand that are just like it, and `ranks` counts the weaker ones. */
function describe(inHand: Pieces, card: number, piece: Piece, ruleset: Ruleset): void {
  boosts[card] = boostOf(piece);
  if (piece.trait || ruleset.tiles.length > 0)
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
  facts[FACT.held] = setOf(inHand, () => true);
  facts[FACT.counters] = having(pieces, "COUNTER");
  facts[FACT.immune] = having(inHand, "IMMUNITY");
  facts[FACT.warps] = having(inHand, "TIME_WARP");
  facts[FACT.boosters] = having(inHand, "OMNIBOOST");
  facts[FACT.combos] = Number(withCombos);
  facts[FACT.tieBreak] = TIE_BREAKS.indexOf(ruleset.tieBreak);
  facts[FACT.points] = pieces.filter(Boolean).length;
  for (const [card, piece] of pieces.entries()) {
    if (piece) loadDuels(pieces, card, piece, ruleset);
    if (!piece || card >= HAND_CARDS) continue;
    loadMarks(pieces, card, piece, ruleset);
    describe(inHand, card, piece, ruleset);
  }
}
