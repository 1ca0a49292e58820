import type { Position } from "../position.ts";
import { Layout } from "./layout.ts";
import { lowest, sizeOf } from "./masks.ts";
import { cardOf, cellOf, MoveOrder, NO_MOVE } from "./ordering.ts";
import { rosterOf } from "./roster.ts";
import { ceilingOf, floorOf, pack, TranspositionTable } from "./table.ts";

const ALL_CELLS = 0b111_111_111;
/** With this few cells left, trying moves as they come is cheaper than ordering them. */
const ENDGAME_CELLS = 2;
/** With this few, a bound on the cards that can still be taken often settles a plain battle, and ordering does not pay. */
const BOUNDED_CELLS = 3;
/** With this few, searching again is cheaper than the table. */
const UNREMEMBERED_CELLS = 3;
/** With this few, a move that worked in a like position is tried before any other is looked at. */
const HUNCH_CELLS = 5;

/**
 * Answers one kind of question: can the mover finish with at least `target` points? That is alpha-beta with a null
 * window. `mine` is always the cells of the side to move. A search owns all its memory.
 */
export class Search {
  /** Positions visited. */
  nodes = 0;
  readonly layout: Layout;
  readonly order: MoveOrder;
  private readonly table: TranspositionTable;
  /** The two scores always add up to this. */
  private readonly points: number;
  /** Only a direct attack takes a card, and the sides move in turn to the end. */
  private readonly isPlain: boolean;

  constructor(
    position: Position,
    withCombos: boolean,
    private readonly nodeLimit: number,
  ) {
    this.layout = new Layout(position, rosterOf(position, withCombos));
    const { key, empty, held, roster } = this.layout;
    this.order = new MoveOrder(this.layout);
    this.table = new TranspositionTable(key, sizeOf(empty));
    this.points = sizeOf(ALL_CELLS & ~empty) + sizeOf(held);
    const spareMoves = (owner: number): number => 2 * sizeOf(this.layout.handOf(owner)) - sizeOf(empty);
    const nobodyPasses = spareMoves(position.turn) >= 0 && spareMoves(1 - position.turn) >= -1;
    this.isPlain = !withCombos && roster.counters === 0 && roster.warps === 0 && nobodyPasses;
  }

  /** Once this is true, every answer is meaningless, including the one just given. */
  get exhausted(): boolean {
    return this.nodes > this.nodeLimit;
  }

  enemiesOf(mine: number): number {
    return ALL_CELLS ^ this.layout.empty ^ mine;
  }

  /** Whether the mover reaches `target` by putting `card` on `cell`. */
  reachesBy(card: number, cell: number, turn: number, mine: number, target: number): boolean {
    const { layout } = this;
    const after = (mine | (1 << cell)) ^ layout.flips(card, cell, this.enemiesOf(mine));
    this.nodes++;
    const kept = layout.handOf(turn) ^ (1 << card);
    const score = sizeOf(after) + sizeOf(kept);
    const cellsLeft = sizeOf(layout.empty) - 1;
    if (cellsLeft === 0) return score >= target;
    const movesAgain = (layout.roster.warps & (1 << card)) !== 0 ? kept !== 0 : layout.handOf(1 - turn) === 0;
    if (cellsLeft === 1) {
      // The last move costs its maker nothing, or one point if it is countered.
      const risk = layout.roster.counters === 0 ? 0 : 1;
      if (movesAgain ? score - risk >= target : score + risk < target) return movesAgain;
    }
    layout.place(card, cell, mine);
    const reached = movesAgain
      ? this.reaches(turn, after, target)
      : !this.reaches(1 - turn, this.enemiesOf(after), this.points - target + 1);
    layout.takeBack(card, cell, mine);
    return reached;
  }

  private reaches(turn: number, mine: number, target: number): boolean {
    const { table } = this;
    const depth = sizeOf(this.layout.empty);
    if (this.isPlain && depth <= BOUNDED_CELLS) return this.reachesWithinBounds(turn, mine, target);
    if (depth <= ENDGAME_CELLS) return this.reachesInEndgame(turn, mine, target);
    if (depth <= UNREMEMBERED_CELLS) return this.reachesByAnyMove(turn, mine, target);
    const known = table.read(turn, mine);
    if (floorOf(known) >= target) return true;
    if (ceilingOf(known) < target) return false;
    const reached = this.reachesByAnyMove(turn, mine, target);
    table.write(turn, mine, reached ? pack(target, ceilingOf(known)) : pack(floorOf(known), target - 1));
    return reached;
  }

  private reachesByAnyMove(turn: number, mine: number, target: number): boolean {
    const { order } = this;
    const depth = sizeOf(this.layout.empty);
    const hunch = depth <= HUNCH_CELLS ? order.hunch(turn) : NO_MOVE;
    if (hunch !== NO_MOVE && this.reachesBy(cardOf(hunch), cellOf(hunch), turn, mine, target)) return true;
    for (let left = order.list(turn, this.enemiesOf(mine), hunch); left > 0 && !this.exhausted; left--) {
      const move = order.take(depth, left);
      const reached = this.reachesBy(cardOf(move), cellOf(move), turn, mine, target);
      order.note(turn, move, reached);
      if (reached) return true;
    }
    return false;
  }

  private reachesWithinBounds(turn: number, mine: number, target: number): boolean {
    const { layout } = this;
    const depth = sizeOf(layout.empty);
    const lead = sizeOf(mine) + sizeOf(layout.handOf(turn)) - target;
    if (lead >= 0) {
      const replies = depth >> 1;
      if (layout.mostTaken(layout.handOf(1 - turn), replies, mine, replies) <= lead) return true;
    } else {
      const moves = (depth + 1) >> 1;
      if (layout.mostTaken(layout.handOf(turn), moves, this.enemiesOf(mine), moves - 1) < -lead) return false;
    }
    return this.reachesInEndgame(turn, mine, target);
  }

  private reachesInEndgame(turn: number, mine: number, target: number): boolean {
    const { layout } = this;
    for (let cards = layout.handOf(turn); cards !== 0; cards &= cards - 1) {
      for (let cells = layout.empty; cells !== 0; cells &= cells - 1) {
        if (this.reachesBy(lowest(cards), lowest(cells), turn, mine, target)) return true;
      }
    }
    return false;
  }
}
