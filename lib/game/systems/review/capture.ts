// What a line of play does, read from the engine's own flips.
import { CELLS, emptyCells, type Owner, oppositeSide, type Placed } from "../../engine/board.ts";
import { attackWith, defenceAgainst } from "../../engine/duel.ts";
import { type Move, type Ply, type Position, playLegal } from "../../engine/position.ts";
import type { Flip } from "../../engine/resolve.ts";
import type { SpecialRuleName } from "../../engine/ruleset.ts";
import { at } from "../../kernel/lists.ts";
import type { Fighter } from "../cards/catalogue.ts";

/** A move of a line, with the position that it was played in. */
export type LineStep = Ply<Fighter> & { before: Position<Fighter> };

/** A number as the card shows it, and what it counts for in the fight. */
export type Counted = [shown: number, total: number];

/** One card that a placed card takes. */
export interface Capture {
  /** The move's number in the battle, from 1. */
  number: number;
  attackerId: number;
  cell: number;
  victimId: number;
  victimCell: number;
  attack: Counted;
  defence: Counted;
  rule?: SpecialRuleName;
  /** Without this, the card would have held. */
  aid?: "tile" | "trait" | "PIERCE" | "OMNIBOOST";
  /** How many cards the move flips in all, and how many of those in its combo. */
  count: number;
  combo: number;
}

export function lineSteps(start: Position<Fighter>, moves: readonly Move[]): LineStep[] {
  const steps: LineStep[] = [];
  for (const move of moves) {
    const before = steps.at(-1)?.after ?? start;
    steps.push({ ...playLegal(before, move), before });
  }
  return steps;
}

export function cardAt({ board }: Pick<Position<Fighter>, "board">, cell: number): Placed<Fighter> {
  const card = board[cell];
  if (!card) throw new Error(`Square ${cell} is empty`);
  return card;
}

export function cardPlayed({ before, mover, move }: LineStep): Fighter {
  const card = before.hands[mover][move.hand];
  if (!card) throw new Error("A legal move plays a card that is in hand");
  return card;
}

export function holderAtEnd(line: LineStep[], cell: number): Owner {
  return cardAt(at(line, line.length - 1), cell).owner;
}

export function directFlips({ flips }: Pick<Ply, "flips">): Flip[] {
  return flips.filter(({ kind }) => kind === "direct");
}

/** The cards that a move takes. */
export function flipCount({ flips }: Pick<Ply, "flips">): number {
  return flips.filter(({ kind }) => kind !== "counter").length;
}

/** Plays the line up to `step` again with one thing taken away at a time, to see whether the flip needed it. */
function aidOf(line: LineStep[], step: LineStep, { cell }: Flip): Capture["aid"] {
  const { before: start } = at(line, 0);
  const moves = line.slice(0, line.indexOf(step) + 1).map(({ move }) => move);
  const card = cardPlayed(step);
  const holds = (from: Position<Fighter>, played: Move[]): boolean => {
    const last = at(lineSteps(from, played), played.length - 1);
    return cardAt(last.before, cell).owner !== last.mover && !directFlips(last).some((flip) => flip.cell === cell);
  };
  const holdsAgainst = (weaker: Fighter): boolean => {
    const hand = step.before.hands[step.mover].with(step.move.hand, weaker);
    const [own, other] = step.before.hands;
    return holds({ ...step.before, hands: step.mover === 0 ? [hand, other] : [own, hand] }, [step.move]);
  };
  const power = card.ability?.type;
  if ((power === "PIERCE" || power === "OMNIBOOST") && holdsAgainst({ ...card, ability: undefined })) return power;
  if (card.trait && holdsAgainst({ ...card, trait: undefined })) return "trait";
  const { ruleset } = start;
  if (ruleset?.tiles.length && holds({ ...start, ruleset: { ...ruleset, tiles: [] } }, moves)) return "tile";
}

/** `flip` is one of the direct flips of `step`. */
export function captureBy(line: LineStep[], step: LineStep, flip: Flip): Capture {
  const [attacker, victim] = [cardAt(step, flip.from), cardAt(step, flip.cell)];
  const { side, rule } = flip;
  const aid = aidOf(line, step, flip);
  return {
    number: CELLS.length - emptyCells(step.board).length,
    attackerId: attacker.cardId,
    cell: flip.from,
    victimId: victim.cardId,
    victimCell: flip.cell,
    attack: [cardPlayed(step).stats[side], attackWith(attacker, side, "direct")],
    defence: [victim.stats[oppositeSide(side)], defenceAgainst(attacker, side, victim)],
    ...(rule && { rule }),
    ...(aid && { aid }),
    count: flipCount(step),
    combo: step.flips.filter(({ kind }) => kind === "combo").length,
  };
}

/** What `step` takes by its direct attack, if anything. A special rule's flip comes first. */
export function captureIn(line: LineStep[], step: LineStep): Capture | undefined {
  const flips = directFlips(step);
  const flip = flips.find(({ rule }) => rule) ?? flips[0];
  return flip && captureBy(line, step, flip);
}
