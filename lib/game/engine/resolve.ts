import { type Refusal, refuse } from "../kernel/refusal.ts";
import { type Board, neighboursOf, oppositeSide, type Piece, type Placed, rival } from "./board.ts";
import { type AbilityType, mapSides, type Side } from "./card.ts";

type Attack = "direct" | "combo";

export interface Flip {
  kind: Attack | "counter";
  /** The card that did it, and its side that faces `cell`. */
  from: number;
  side: Side;
  cell: number;
}

export interface Resolution<P extends Piece> {
  /** With the card down and any boost given, but before the first flip. */
  placed: Board<P>;
  /** In the order they happen. */
  flips: Flip[];
  board: Board<P>;
}

export function has(piece: Piece, ability: AbilityType): boolean {
  return piece.ability?.type === ability;
}

/** The number that `attacker` has to exceed, coming from its own `side`. */
export function defenceAgainst(attacker: Piece, side: Side, defender: Piece): number {
  const shield = defender.ability?.type === "SHIELD" && !has(attacker, "PIERCE") ? defender.ability.value : 0;
  return defender.stats[oppositeSide(side)] + shield;
}

export function beats(attacker: Piece, side: Side, defender: Piece, attack: Attack): boolean {
  if (attack === "direct" && has(defender, "WALL") && !has(attacker, "PIERCE")) return false;
  if (attack === "combo" && has(defender, "IMMUNITY")) return false;
  return attacker.stats[side] > defenceAgainst(attacker, side, defender);
}

function place<P extends Piece>(board: Board<P>, card: Placed<P>, cell: number): Board<P> {
  const placed = board.with(cell, card);
  if (card.ability?.type !== "OMNIBOOST") return placed;
  const boost = card.ability.value;
  return placed.map((ally) =>
    ally?.owner === card.owner ? { ...ally, stats: mapSides(ally.stats, (value) => value + boost) } : ally,
  );
}

export function withFlip<P extends Piece>(board: Board<P>, { cell }: Flip): Board<P> {
  const card = board[cell];
  return card ? board.with(cell, { ...card, owner: rival(card.owner) }) : board;
}

/** One move: boost, direct attack, combo, counter. */
export function resolveMove<P extends Piece>(before: Board<P>, card: Placed<P>, cell: number): Resolution<P> | Refusal {
  if (before[cell] !== null) return refuse("illegal_move");
  const placed = place(before, card, cell);
  const flips: Flip[] = [];
  let board = placed;
  const flip = (step: Flip): void => {
    flips.push(step);
    board = withFlip(board, step);
  };
  const enemyAt = (target: number): Piece | undefined =>
    board[target]?.owner === rival(card.owner) ? board[target] : undefined;

  // The queue grows as it is read, which makes the combo breadth first.
  const attackers = [cell];
  for (const from of attackers) {
    const attacker = board[from];
    const kind = from === cell ? "direct" : "combo";
    for (const target of neighboursOf(from)) {
      const defender = enemyAt(target.cell);
      if (!attacker || !defender || !beats(attacker, target.side, defender, kind)) continue;
      flip({ kind, from, ...target });
      attackers.push(target.cell);
    }
  }

  // A neighbour that is still the enemy's has withstood the direct attack.
  const counter = neighboursOf(cell).find((target) => enemyAt(target.cell)?.ability?.type === "COUNTER");
  if (counter && !has(card, "IMMUNITY")) {
    flip({ kind: "counter", from: counter.cell, side: oppositeSide(counter.side), cell });
  }
  return { placed, flips, board };
}
