import { isRefusal, type Refusal, refuse } from "../kernel/refusal.ts";
import { type Board, CELLS, EDGES, emptyCells, type Owner, type Piece, rival } from "./board.ts";
import { has } from "./duel.ts";
import { type Resolution, resolveMove } from "./resolve.ts";
import { tieLead } from "./rules/tie-break.ts";
import { CLASSIC, type Ruleset } from "./ruleset.ts";

/** A played card leaves a gap, so a card's index never changes. */
export type Hand<P extends Piece = Piece> = readonly (P | null)[];

export interface Position<P extends Piece = Piece> {
  board: Board<P>;
  hands: readonly [Hand<P>, Hand<P>];
  turn: Owner;
  /** None in Classic. */
  ruleset?: Ruleset;
}

export interface Move {
  /** The card's index in the mover's hand. */
  hand: number;
  cell: number;
}

export interface Ply<P extends Piece = Piece> extends Resolution<P> {
  mover: Owner;
  move: Move;
  after: Position<P>;
}

export function openingPosition<P extends Piece>(
  hands: Position<P>["hands"],
  first: Owner,
  ruleset?: Ruleset,
): Position<P> {
  return { board: CELLS.map(() => null), hands, turn: first, ...(ruleset && { ruleset }) };
}

export function isOver(position: Position): boolean {
  return position.board.every(Boolean);
}

/** Cards owned on the board plus cards in hand. The two scores sum to 10. */
export function scoreOf({ board, hands }: Pick<Position, "board" | "hands">, owner: Owner): number {
  return board.filter((card) => card?.owner === owner).length + hands[owner].filter(Boolean).length;
}

export function edgesHeld({ board }: Pick<Position, "board">, owner: Owner): number {
  return EDGES.filter((cell) => board[cell]?.owner === owner).length;
}

/** Of a full board: the score, and at a level score half a point more for winning the tie-break, or less for losing it. */
export function finalScore(position: Position, owner: Owner): number {
  const lead = (count: (side: Owner) => number): number => count(owner) - count(rival(owner));
  const score = scoreOf(position, owner);
  if (score !== scoreOf(position, rival(owner))) return score;
  const edgeLead = lead((side) => edgesHeld(position, side));
  const handLead = lead((side) => position.hands[side].filter(Boolean).length);
  return score + tieLead((position.ruleset ?? CLASSIC).tieBreak, edgeLead, handLead) / 2;
}

/** Of a full board. */
export function outcomeFor(position: Position, owner: Owner): "win" | "draw" | "loss" {
  const lead = finalScore(position, owner) - finalScore(position, rival(owner));
  return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
}

export function legalMoves({ board, hands, turn }: Position): Move[] {
  const cells = emptyCells(board);
  return hands[turn].flatMap((card, hand) => (card ? cells.map((cell) => ({ hand, cell })) : []));
}

export function play<P extends Piece>(position: Position<P>, move: Move): Ply<P> | Refusal {
  const mover = position.turn;
  const card = position.hands[mover][move.hand];
  if (!card) return refuse("illegal_move");
  const resolution = resolveMove(position.board, { ...card, owner: mover }, move.cell, position.ruleset);
  if (isRefusal(resolution)) return resolution;

  const rest = position.hands[mover].with(move.hand, null);
  const hands = mover === 0 ? ([rest, position.hands[1]] as const) : ([position.hands[0], rest] as const);
  const due = has(card, "TIME_WARP") ? mover : rival(mover);
  const turn = hands[due].some(Boolean) ? due : rival(due);
  const { placed, flips, board } = resolution;
  return { placed, flips, board, mover, move, after: { ...position, board, hands, turn } };
}

/** For a move that is known to be legal. */
export function playLegal<P extends Piece>(position: Position<P>, move: Move): Ply<P> {
  const ply = play(position, move);
  if (isRefusal(ply)) throw new Error(`Illegal move: card ${move.hand} on cell ${move.cell}`);
  return ply;
}

export interface Replay<P extends Piece> {
  hands: Position<P>["hands"];
  first: Owner;
  moves: readonly Move[];
  ruleset?: Ruleset;
}

export function isLegal({ hands, first, moves, ruleset }: Replay<Piece>): boolean {
  let position: Position = openingPosition(hands, first, ruleset);
  for (const move of moves) {
    const ply = play(position, move);
    if (isRefusal(ply)) return false;
    position = ply.after;
  }
  return true;
}

export function positionAfter<P extends Piece>({ hands, first, moves, ruleset }: Replay<P>): Position<P> {
  return moves.reduce((position, move) => playLegal(position, move).after, openingPosition(hands, first, ruleset));
}

export function pliesOf<P extends Piece>({ hands, first, moves, ruleset }: Replay<P>): Ply<P>[] {
  const plies: Ply<P>[] = [];
  for (const move of moves) plies.push(playLegal(plies.at(-1)?.after ?? openingPosition(hands, first, ruleset), move));
  return plies;
}
