// Answers one kind of question: can the mover finish with at least `target` half points? That is alpha-beta with a null
// window. Half points, because a tie-break adds or takes one. `mine` is always the cells of the side to move, and
// `held` the cards in either hand.
import { tieLead } from "../rules/tie-break.ts";
import { TIE_BREAKS } from "../ruleset.ts";
import * as layout from "./layout.ts";
import * as masks from "./masks.ts";
import { MEMORY } from "./memory.ts";
import * as ordering from "./ordering.ts";
import { FACT } from "./roster.ts";
import * as table from "./table.ts";

const { boost, flipsAfter, flipsBy, hitsAt, put, struckBy } = layout;
const { ALL_CELLS, handOf, lowest, EDGE_CELLS, sizeOf } = masks;
const { cardOf, cellOf, flipsOf, hunchFor, keepHunch, listMoves, moveFor, NO_MOVE, noteResult, situationOf, takeMove } =
  ordering;
const { bounds, ceilingOf, entryOf, floorOf, recall, remember, toggleKey } = table;

const { facts } = MEMORY;
const {
  counters: COUNTERS,
  warps: WARPS,
  counterCells: COUNTER_CELLS,
  tieBreak: TIE_BREAK,
  points: POINTS,
  nodes: NODES,
  nodeLimit: NODE_LIMIT,
} = FACT;

/** Three cells times five cards. A search never pauses this deep, so it needs no place in `MEMORY`. */
const quietMoves = new Uint8Array(15);
/** With this few cells left, a move that worked in a like position is tried before any other is looked at. */
const HUNCH_CELLS = 5;

function countNode(): void {
  facts[NODES]! += 1;
}

/** What the other side must reach to stop the mover. */
function opposing(target: number): number {
  return 2 * facts[POINTS]! - target + 1;
}

/** The half points of the side that ends with these cells. */
function finalWorth(turn: number, mine: number, held: number): number {
  const inHand = sizeOf(handOf(held, turn));
  const worth = 2 * (sizeOf(mine) + inHand);
  if (facts[TIE_BREAK] === 0 || worth !== facts[POINTS]) return worth;
  return (
    worth +
    tieLead(TIE_BREAKS[facts[TIE_BREAK]!] ?? "draw", 2 * sizeOf(mine & EDGE_CELLS) - 4, 2 * inHand - sizeOf(held))
  );
}

/** `held` is what remains after `card`. */
export function movesAgain(card: number, turn: number, held: number): boolean {
  return ((facts[WARPS]! >> card) & 1) !== 0 ? handOf(held, turn) !== 0 : handOf(held, 1 - turn) === 0;
}

/** Whether the mover reaches `target` by this move, which makes these `flips`. */
export function reachesBy(
  move: number,
  flips: number,
  turn: number,
  mine: number,
  wasEmpty: number,
  wasHeld: number,
  target: number,
): boolean {
  countNode();
  const card = cardOf(move);
  const cell = cellOf(move);
  const allies = mine | (1 << cell);
  const empty = wasEmpty ^ (1 << cell);
  const held = wasHeld ^ (1 << card);
  if (empty === 0) return finalWorth(turn, allies ^ flips, held) >= target;
  const again = movesAgain(card, turn, held);
  put(card, cell);
  boost(card, allies, 1);
  toggleKey(turn, card, cell);
  const reached = reaches(
    again ? turn : 1 - turn,
    again ? allies ^ flips : ALL_CELLS ^ empty ^ allies ^ flips,
    empty,
    held,
    again ? target : opposing(target),
  );
  toggleKey(turn, card, cell);
  boost(card, allies, -1);
  return reached === again;
}

/** The fewer the cells, the less it pays to remember positions or to order moves. */
export function reaches(turn: number, mine: number, empty: number, held: number, target: number): boolean {
  const depth = sizeOf(empty);
  if (depth === 2) return reachesInTwo(turn, mine, empty, held, target);
  if (depth === 3) return reachesInThree(turn, mine, empty, held, target);
  return depth === 1 ? reachesInOne(turn, mine, empty, held, target) : reachesInMany(turn, mine, empty, held, target);
}

function reachesInMany(turn: number, mine: number, empty: number, held: number, target: number): boolean {
  const entry = entryOf(turn, mine);
  const known = recall(entry, turn, mine);
  if (floorOf(known) >= target) return true;
  if (ceilingOf(known) < target) return false;
  const depth = sizeOf(empty);
  const situation = situationOf(turn, empty, held);
  const hunch = depth <= HUNCH_CELLS ? hunchFor(situation) : NO_MOVE;
  let reached = reachesByHunch(hunch, turn, mine, empty, held, target);
  let left = reached ? 0 : listMoves(turn, ALL_CELLS ^ empty ^ mine, empty, held, hunch);
  for (; left > 0 && !reached && facts[NODES]! <= facts[NODE_LIMIT]!; left--) {
    const listed = takeMove(depth, left);
    reached = reachesBy(listed, flipsOf(listed), turn, mine, empty, held, target);
    noteResult(empty, listed, reached);
    if (reached) keepHunch(situation, listed);
  }
  remember(entry, turn, mine, reached ? bounds(target, ceilingOf(known)) : bounds(floorOf(known), target - 1));
  return reached;
}

function reachesByHunch(
  hunch: number,
  turn: number,
  mine: number,
  empty: number,
  held: number,
  target: number,
): boolean {
  if (hunch === NO_MOVE) return false;
  const flips = flipsBy(cardOf(hunch), cellOf(hunch), hitsAt(cellOf(hunch), turn), ALL_CELLS ^ empty ^ mine, empty);
  return reachesBy(hunch, flips, turn, mine, empty, held, target);
}

/** The hunch, then the moves that flip something, then the rest. */
function reachesInThree(turn: number, mine: number, empty: number, held: number, target: number): boolean {
  const situation = situationOf(turn, empty, held);
  const hunch = hunchFor(situation);
  if (reachesByHunch(hunch, turn, mine, empty, held, target)) return true;
  let quiet = 0;
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const hits = hitsAt(cell, turn);
    for (let cards = handOf(held, turn); cards !== 0; cards &= cards - 1) {
      const move = moveFor(lowest(cards), cell);
      if (move === hunch) continue;
      const flips = flipsBy(lowest(cards), cell, hits, ALL_CELLS ^ empty ^ mine, empty);
      if (flips === 0) quietMoves[quiet++] = move;
      else if (reachesBy(move, flips, turn, mine, empty, held, target)) return keptAsHunch(situation, move);
    }
  }
  for (let index = 0; index < quiet; index++) {
    const move = quietMoves[index]!;
    if (reachesBy(move, 0, turn, mine, empty, held, target)) return keptAsHunch(situation, move);
  }
  return false;
}

function keptAsHunch(situation: number, move: number): true {
  keepHunch(situation, move);
  return true;
}

function reachesInTwo(turn: number, mine: number, empty: number, held: number, target: number): boolean {
  const hand = handOf(held, turn);
  const enemies = ALL_CELLS ^ empty ^ mine;
  const repeaters = held === hand ? hand : facts[WARPS]!;
  // The other side's last move adds nothing to what this move leaves, unless it is countered or the tie-break adds.
  const mayCounter = ((facts[COUNTER_CELLS]! & ~empty) | (facts[COUNTERS]! & hand)) !== 0;
  const mostBesideCells = 2 * (sizeOf(hand) - 1) + (mayCounter ? 2 : 0) + (facts[TIE_BREAK] === 0 ? 0 : 1);
  const mustFlip = 2 * (sizeOf(mine) + 1) + mostBesideCells < target;
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const hits = hitsAt(cell, turn);
    const allies = mine | (1 << cell);
    const last = empty ^ (1 << cell);
    for (let cards = hand; cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      const repeats = ((repeaters >> card) & 1) !== 0;
      const struck = struckBy(card, cell, hits, enemies, empty);
      if (struck === 0 && mustFlip && !repeats) continue;
      const flips = flipsAfter(struck, card, cell, enemies);
      if (repeats) {
        if (reachesBy(moveFor(card, cell), flips, turn, mine, empty, held, target)) return true;
        continue;
      }
      countNode();
      if (2 * sizeOf(allies ^ flips) + mostBesideCells < target) continue;
      put(card, cell);
      boost(card, allies, 1);
      const isAnswered = reachesInOne(1 - turn, enemies ^ flips, last, held ^ (1 << card), opposing(target));
      boost(card, allies, -1);
      if (!isAnswered) return true;
    }
  }
  return false;
}

function reachesInOne(turn: number, mine: number, empty: number, held: number, target: number): boolean {
  const cell = lowest(empty);
  const hits = hitsAt(cell, turn);
  for (let cards = handOf(held, turn); cards !== 0; cards &= cards - 1) {
    countNode();
    const after = (mine | empty) ^ flipsBy(lowest(cards), cell, hits, ALL_CELLS ^ empty ^ mine, empty);
    if (finalWorth(turn, after, held ^ (cards & -cards)) >= target) return true;
  }
  return false;
}
