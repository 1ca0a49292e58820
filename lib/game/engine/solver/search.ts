import { sum } from "../../kernel/lists.ts";
import { CELLS, emptyCells } from "../board.ts";
import { DECK_SIZE } from "../card.ts";
import type { Move, Position } from "../position.ts";
import { flipsBy, hitsAt, loadLayout } from "./layout.ts";
import { ALL_CELLS, maskOf, sizeOf } from "./masks.ts";
import { bytesFor, MEMORY } from "./memory.ts";
import { cardOf, cellOf, listMoves, moveFor, NO_MOVE, takeMove } from "./ordering.ts";
import { boostOf, FACT, loadRoster } from "./roster.ts";
import { reachesBy } from "./tree.ts";

export interface SearchOptions {
  /** `false` turns chains off. */
  combo?: boolean;
  /** The most positions to visit. Two billion if absent. */
  nodeLimit?: number;
  /** Other searches may run between its questions, so its memory is put aside for them. */
  pauses?: boolean;
}

const MOST_NODES = 2_000_000_000;

/** Whose tables are in the shared memory. */
let current: Search | undefined;

/** Questions about one position. Later ones profit from what earlier ones found. */
export class Search {
  /** Positions visited. */
  nodes = 0;
  private readonly bytes: Uint8Array;
  private putAside: Uint8Array | undefined;
  private readonly mine: number;
  private readonly empty: number;

  constructor(
    private readonly position: Position,
    private readonly options: SearchOptions = {},
  ) {
    this.mine = maskOf(CELLS.filter((cell) => position.board[cell]?.owner === position.turn));
    this.empty = maskOf(emptyCells(position.board));
    this.bytes = bytesFor(sum(position.hands.flat().map(boostOf)));
    this.takeOver();
    this.bytes.fill(0);
    loadRoster(position, options.combo ?? true);
    loadLayout(position.board);
    MEMORY.facts[FACT.nodeLimit] = Math.min(options.nodeLimit ?? MOST_NODES, MOST_NODES);
  }

  /** Once this is true, every answer is meaningless, including the one just given. */
  get exhausted(): boolean {
    return this.nodes > (this.options.nodeLimit ?? MOST_NODES);
  }

  /** The first moves, the likeliest first, and only one of any identical cards. */
  candidates(): Move[] {
    const { empty, mine } = this;
    const count = listMoves(this.position.turn, ALL_CELLS ^ empty ^ mine, empty, this.resume(), NO_MOVE);
    return Array.from({ length: count }, (_, taken) => takeMove(sizeOf(empty), count - taken)).map((move) => ({
      hand: cardOf(move) % DECK_SIZE,
      cell: cellOf(move),
    }));
  }

  /** Whether this first move leads to a `finalScore` of at least `score`. */
  reachesWith({ hand, cell }: Move, score: number): boolean {
    const { mine, empty } = this;
    const { turn } = this.position;
    const [held, card] = [this.resume(), turn * DECK_SIZE + hand];
    const flips = flipsBy(card, cell, hitsAt(cell, turn), ALL_CELLS ^ empty ^ mine, empty);
    const reached = reachesBy(moveFor(card, cell), flips, turn, mine, empty, held, 2 * score);
    this.nodes = MEMORY.facts[FACT.nodes]!;
    return reached;
  }

  /** Gives the cards in hand. */
  private resume(): number {
    if (current !== this) {
      if (!this.putAside) throw new Error("Another search has run, and this one was not made to pause");
      this.takeOver();
      this.bytes.set(this.putAside);
    }
    return MEMORY.facts[FACT.held]!;
  }

  private takeOver(): void {
    if (current?.options.pauses) {
      current.putAside ??= new Uint8Array(current.bytes.length);
      current.putAside.set(current.bytes);
    }
    current = this;
  }
}
