import type { ItemKind } from "../../contract/items.ts";
import type { GameEvent } from "../../game/kernel/definition.ts";
import { type Cause, toldGains } from "./causes.ts";
import { countHoldings, type Holdings, type ItemKey } from "./holdings.ts";

export type ItemEntry = ItemKey & Cause & { change: number; held: number };

/** What a save does to a player's holdings. */
export interface HoldingsChange {
  before: Holdings;
  after: Holdings;
  cause: Cause;
}

function entriesOfKind(kind: ItemKind, { before, after, cause }: HoldingsChange, events: GameEvent[]): ItemEntry[] {
  const tallies = new Map<string, { key: ItemKey; held: number; saved: number }>();
  function tallyOf(key: ItemKey): { held: number; saved: number } {
    const name = `${key.item_id} ${key.edition}`;
    const tally = tallies.get(name) ?? { key, held: 0, saved: 0 };
    tallies.set(name, tally);
    return tally;
  }
  for (const [key, count] of countHoldings(before, kind)) tallyOf(key).held += count;
  for (const [key, count] of countHoldings(after, kind)) tallyOf(key).saved += count;

  const entries = new Map<string, ItemEntry>();
  for (const [key, told, count] of toldGains(events)) {
    if (key.kind !== kind) continue;
    const name = JSON.stringify([key, told]);
    entries.set(name, { ...key, ...told, change: (entries.get(name)?.change ?? 0) + count, held: 0 });
  }
  for (const entry of entries.values()) entry.held = tallyOf(entry).held += entry.change;

  const untold = [...tallies.values()]
    .filter(({ held, saved }) => held !== saved)
    .map(({ key, held, saved }) => ({ ...key, ...cause, change: saved - held, held: saved }));
  // What was used up comes before what it made.
  return [...entries.values(), ...untold.sort((a, b) => Math.sign(a.change) - Math.sign(b.change))];
}

/** The item ledger's entries for a save. They come from comparing the holdings, so no rule can forget one. */
export function itemEntries(move: HoldingsChange, events: GameEvent[]): ItemEntry[] {
  const changed = (Object.keys(move.after) as ItemKind[]).filter((kind) => move.before[kind] !== move.after[kind]);
  return changed.flatMap((kind) => entriesOfKind(kind, move, events));
}
