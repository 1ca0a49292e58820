import { isDeepStrictEqual } from "node:util";
import { sum } from "../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import type { PlayerView } from "../../lib/game/play/player.ts";
import type { User } from "../harness/client.ts";
import { reconciliationPages } from "../harness/reconciliation.ts";
import type { Gambler } from "./gambler.ts";

interface Stored {
  game: PlayerView;
  records: {
    receipts: { key: string; events: unknown }[];
    ledger: { amount: number; balance: number; reason: string }[];
    draws: { nonce: number; card_id: number }[];
    matches: { battle_id: number; paid: number }[];
  };
}

function copiesOf({ cards }: PlayerView): number {
  return sum(cards.map(({ count }) => count));
}

/** What is stored and what the answers said, as lists that must hold the same things as often. */
function comparisons({ start, acknowledged }: Gambler, { game, records }: Stored): [string, unknown[], unknown[]][] {
  const events = acknowledged.flatMap((parcel) => parcel.events ?? []);
  const [entries, draws] = [eventsOf(events, "ledger"), eventsOf(events, "draw")];
  const played = records.ledger.filter(({ reason }) => reason !== "welcome" && reason !== "grant");
  const entry = ({ amount, balance, reason }: (typeof played)[number]): unknown => [amount, balance, reason];
  const receipt = (row: { key: string; events?: unknown }): unknown => [row.key, row.events];
  return [
    ["receipts", records.receipts.map(receipt), acknowledged.map(receipt)],
    ["ledger", played.map(entry), entries.map(entry)],
    ["draws", records.draws.map((row) => [row.nonce, row.card_id]), draws.map((draw) => [draw.nonce, draw.cardId])],
    [
      "battles",
      records.matches.map((row) => [row.battle_id, row.paid]),
      eventsOf(events, "battle.ended").map((ended) => [ended.battleId, ended.paid]),
    ],
    ["state's version", [game.version], [start.version + acknowledged.length]],
    ["balance", [game.balance], [start.balance + sum(entries.map(({ amount }) => amount))]],
    ["ledger's sum", [sum(records.ledger.map(({ amount }) => amount))], [game.balance]],
    ["cards", [copiesOf(game)], [copiesOf(start) + draws.length]],
  ];
}

/** By their text, which for each row here begins with what tells it from the others. */
function sorted(items: unknown[]): unknown[] {
  return items.toSorted((a, b) => String(a).localeCompare(String(b)));
}

/** Holds each player's export against the answers that they had, then runs the console's reconciliation. */
export async function audit(gamblers: Gambler[], staff: User): Promise<{ found: object; violations: string[] }> {
  const found = { receipts: 0, ledger: 0, draws: 0, matches: 0 };
  const violations: string[] = [];
  for (const gambler of gamblers) {
    const { status, text, body } = await gambler.user.call("/player/export");
    if (status !== 200) throw new Error(`No export: ${text}`);
    for (const table of Object.keys(found) as (keyof typeof found)[]) found[table] += body.records[table].length;
    for (const [name, stored, answered] of comparisons(gambler, body)) {
      if (isDeepStrictEqual(sorted(stored), sorted(answered))) continue;
      const [has, should] = [stored, answered].map((list) => (list.length === 1 ? list[0] : `${list.length} rows`));
      violations.push(`${gambler.user.email}, ${name}: ${has} stored, ${should} expected.`);
    }
  }

  const pages = await reconciliationPages(staff);
  if (sum(pages.map(({ players }) => players)) < gamblers.length) violations.push("Some players were not reconciled.");
  violations.push(...pages.flatMap(({ items }) => items.map((mismatch) => `Mismatch: ${JSON.stringify(mismatch)}`)));
  return { found, violations };
}
