// All searches of a thread work in this one block, in turn. A JavaScript engine compiles the address of an array that
// a constant holds straight into the code, which makes a search almost twice as fast as one with arrays of its own.
// An imported name is not such a constant, so the files of the inner loops copy what they import into constants.
import { DECK_SIZE } from "../card.ts";
import { MATCHING_RULES } from "../duel.ts";

export const HAND_CARDS = 2 * DECK_SIZE;
export const CARDS = HAND_CARDS + 9;
export const DUELS = CARDS * CARDS * 4;
/** Ten cards with the highest OMNIBOOST. */
export const MOST_BOOST = 100;
export const TABLE_BITS = 14;

const block = new ArrayBuffer(2 ** 21);
let taken = 0;

function carve<View extends ArrayBufferView>(
  Kind: new (block: ArrayBuffer, start: number, length: number) => View,
  length: number,
): View {
  const view = new Kind(block, taken, length);
  taken += Math.ceil(view.byteLength / 4) * 4;
  return view;
}

export const MEMORY = {
  /** Single numbers. `roster.ts` names them. */
  facts: carve(Int32Array, 16),
  direct: carve(Int32Array, DUELS),
  combo: carve(Int32Array, DUELS),
  marks: carve(Int32Array, DUELS * MATCHING_RULES.length),
  squareBonuses: carve(Int32Array, CARDS * 9),
  boosts: carve(Int32Array, HAND_CARDS),
  twins: carve(Int32Array, HAND_CARDS),
  ranks: carve(Int32Array, HAND_CARDS),
  cardAt: carve(Int32Array, 9),
  bonusAt: carve(Int32Array, 9),
  boostAt: carve(Int32Array, 9),
  recordAt: carve(Int32Array, 15),
  places: carve(Int32Array, 2),
  lists: carve(Int32Array, 10 * 45),
  byDepth: carve(Int16Array, 10 * HAND_CARDS * 16),
  byShape: carve(Int16Array, 512 * HAND_CARDS * 16),
  hunches: carve(Uint8Array, 1 << 15),
  entries: carve(Int32Array, 5 << TABLE_BITS),
  /** Last, because a search uses only as much of it as its boosts need. */
  records: carve(Int32Array, (MOST_BOOST + 1) * CARDS * 9 * 16),
};

/** The part of the block that a search uses, if its cards boost by this much in all. */
export function bytesFor(boost: number): Uint8Array {
  return new Uint8Array(
    block,
    0,
    MEMORY.records.byteOffset + (MEMORY.records.byteLength / (MOST_BOOST + 1)) * (boost + 1),
  );
}
