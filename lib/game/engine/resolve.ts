import { type Refusal, refuse } from "../kernel/refusal.ts";
import { type Board, type Neighbour, neighboursOf, oppositeSide, type Piece, type Placed, rival } from "./board.ts";
import type { Side } from "./card.ts";
import {
  type AttackKind,
  attackWith,
  defenceAgainst,
  has,
  isBlocked,
  MATCHING_RULES,
  markOf,
  playsWith,
  raised,
  squareBonus,
  upsetBy,
} from "./duel.ts";
import { CLASSIC, type Ruleset, type SpecialRuleName } from "./ruleset.ts";

export interface Flip {
  kind: AttackKind | "counter";
  /** The card that did it, and its side that faces `cell`. */
  from: number;
  side: Side;
  cell: number;
  /** The special rule that did it, if one did. */
  rule?: SpecialRuleName;
}

export interface Resolution<P extends Piece> {
  /** With the card down and any bonus given, but before the first flip. */
  placed: Board<P>;
  /** In the order they happen. */
  flips: Flip[];
  board: Board<P>;
}

function place<P extends Piece>(board: Board<P>, card: Placed<P>, cell: number, ruleset: Ruleset): Board<P> {
  const placed = board.with(cell, raised(card, squareBonus(card, cell, ruleset), ruleset));
  if (card.ability?.type !== "OMNIBOOST") return placed;
  const boost = card.ability.value;
  return placed.map((ally) => (ally?.owner === card.owner ? raised(ally, boost, ruleset) : ally));
}

export function withFlip<P extends Piece>(board: Board<P>, { cell }: Flip): Board<P> {
  const card = board[cell];
  return card ? board.with(cell, { ...card, owner: rival(card.owner) }) : board;
}

/** The neighbours of `from`, of either side, that `rule` matches with `target`, itself included. None if it is alone. */
export function matchedWith(
  board: Board,
  attacker: Piece,
  from: number,
  target: Neighbour,
  rule: SpecialRuleName,
): Neighbour[] {
  const markAt = ({ side, cell }: Neighbour): number => (board[cell] ? markOf(rule, attacker, side, board[cell]) : 0);
  const mark = markAt(target);
  const matched = mark > 0 ? neighboursOf(from).filter((other) => markAt(other) === mark) : [];
  return matched.length > 1 ? matched : [];
}

/** The flip that `attacker`, standing on `from`, would make of a neighbour if that were the enemy's. */
export function strike(
  board: Board,
  attacker: Piece,
  from: number,
  target: Neighbour,
  kind: AttackKind,
  ruleset: Ruleset,
): Flip | undefined {
  const defender = board[target.cell];
  if (!defender) return undefined;
  const flip: Flip = { kind, from, ...target };
  const matches = (rule: SpecialRuleName): boolean =>
    playsWith(attacker, rule, ruleset) && matchedWith(board, attacker, from, target, rule).length > 0;
  const rule = kind === "direct" && MATCHING_RULES.find(matches);
  if (rule) return { ...flip, rule };
  if (isBlocked(attacker, defender, kind)) return undefined;
  if (attackWith(attacker, target.side, kind) > defenceAgainst(attacker, target.side, defender)) return flip;
  const upset = upsetBy(attacker, target.side, defender, ruleset);
  return upset && { ...flip, rule: upset };
}

/** One move: bonuses, direct attack, combo, counter. */
export function resolveMove<P extends Piece>(
  before: Board<P>,
  card: Placed<P>,
  cell: number,
  ruleset = CLASSIC,
): Resolution<P> | Refusal {
  if (before[cell] !== null) return refuse("illegal_move");
  const placed = place(before, card, cell, ruleset);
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
      const won = attacker && enemyAt(target.cell) && strike(board, attacker, from, target, kind, ruleset);
      if (!won) continue;
      flip(won);
      attackers.push(target.cell);
    }
  }

  // A neighbour that is still the enemy's has withstood the direct attack.
  const counter = neighboursOf(cell).find((target) => {
    const enemy = enemyAt(target.cell);
    return enemy && has(enemy, "COUNTER");
  });
  if (counter && !has(card, "IMMUNITY")) {
    flip({ kind: "counter", from: counter.cell, side: oppositeSide(counter.side), cell });
  }
  return { placed, flips, board };
}
