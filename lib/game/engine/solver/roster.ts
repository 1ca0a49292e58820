import { range } from "../../kernel/lists.ts";
import { oppositeSide, type Piece } from "../board.ts";
import { type AbilityType, power, SIDES, type Side } from "../card.ts";
import type { Position } from "../position.ts";
import { beats, defenceAgainst, has } from "../resolve.ts";
import { maskOf } from "./masks.ts";

// Cards are numbered: 0 to 4 are the first hand, 5 to 9 the second, and 10 to 18 those already on the board.
export const HAND_SIZE = 5;
export const HAND_CARDS = 2 * HAND_SIZE;
const CARDS = HAND_CARDS + 9;

/** A margin that no boost makes up. */
const BLOCKED = -(2 ** 29);

/** All that the search needs to know of the cards, worked out once. */
export interface Roster {
  /** By `duel`: how far an attack exceeds the defence, before any boost that the search gives. */
  direct: Int32Array;
  combo: Int32Array;
  /** By card: what it adds to its allies when placed. */
  boosts: Int32Array;
  /** By card: the earlier cards of its hand that are just like it. */
  twins: Int32Array;
  /** By `card * 4 + side`: the cards of either hand that take it by attacking with `side`, unless it is boosted. */
  takers: Int32Array;
  /** By `card * 4 + side`: the cards of the other hand that beat that side. For ordering moves only. */
  threats: Int32Array;
  /** By card: how many cards of its hand are weaker. For ordering moves only. */
  ranks: Int32Array;
  counters: number;
  immune: number;
  warps: number;
}

export function duel(attacker: number, defender: number, side: number): number {
  return (attacker * CARDS + defender) * 4 + side;
}

function boostOf(piece: Piece | null): number {
  return piece?.ability?.type === "OMNIBOOST" ? piece.ability.value : 0;
}

function margin(attacker: Piece, side: Side, defender: Piece, attack: "direct" | "combo"): number {
  const overwhelming: Piece = { ...attacker, stats: [Infinity, Infinity, Infinity, Infinity] };
  if (!beats(overwhelming, side, defender, attack)) return BLOCKED;
  // A card attacks directly only as it is placed, which is just after its own boost.
  const ownBoost = attack === "direct" ? boostOf(attacker) : 0;
  return attacker.stats[side] + ownBoost - defenceAgainst(attacker, side, defender);
}

function margins(pieces: (Piece | null)[], attack: "direct" | "combo"): Int32Array {
  const table = new Int32Array(CARDS * CARDS * 4);
  for (const [from, attacker] of pieces.entries()) {
    for (const [to, defender] of pieces.entries()) {
      if (!attacker || !defender) continue;
      for (const side of SIDES) table[duel(from, to, side)] = margin(attacker, side, defender, attack);
    }
  }
  return table;
}

export function rosterOf({ board, hands }: Position, withCombos: boolean): Roster {
  if (hands.some((hand) => hand.length > HAND_SIZE)) throw new RangeError(`A hand holds up to ${HAND_SIZE} cards`);
  const held = hands.flatMap((hand) => range(HAND_SIZE).map((index) => hand[index] ?? null));
  const pieces = [...held, ...board];
  const direct = margins(pieces, "direct");
  const looks = held.map((piece) => piece && `${piece.stats} ${piece.ability?.type} ${piece.ability?.value}`);
  const powers = held.map((piece) => (piece ? power(piece.stats) : 0));
  const handWith = (card: number): number[] => range(HAND_SIZE).map((index) => card - (card % HAND_SIZE) + index);
  const having = (ability: AbilityType): number =>
    maskOf(pieces.flatMap((piece, card) => (piece && has(piece, ability) ? [card] : [])));
  const threatsTo = (card: number, side: Side): number => {
    const rivals = handWith((card + HAND_SIZE) % HAND_CARDS);
    const boost = boostOf(held[card] ?? null);
    return maskOf(rivals.filter((other) => (direct[duel(other, card, oppositeSide(side))] ?? 0) > boost));
  };
  const takersOf = (card: number, side: Side): number =>
    maskOf(range(HAND_CARDS).filter((other) => (direct[duel(other, card, side)] ?? 0) > 0));
  return {
    direct,
    combo: withCombos ? margins(pieces, "combo") : new Int32Array(direct.length).fill(BLOCKED),
    boosts: Int32Array.from(held, boostOf),
    twins: Int32Array.from(looks, (look, card) =>
      maskOf(handWith(card).filter((other) => other < card && looks[other] === look)),
    ),
    takers: Int32Array.from(pieces.flatMap((_, card) => SIDES.map((side) => takersOf(card, side)))),
    threats: Int32Array.from(held.flatMap((_, card) => SIDES.map((side) => threatsTo(card, side)))),
    ranks: Int32Array.from(powers, (own, card) => handWith(card).filter((other) => (powers[other] ?? 0) < own).length),
    counters: having("COUNTER"),
    immune: having("IMMUNITY"),
    warps: having("TIME_WARP"),
  };
}
