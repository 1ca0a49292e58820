import { legalMoves, positionAfter } from "../../lib/game/battle/position.ts";
import { stanceMoves } from "../../lib/game/battle/stances.ts";
import type { Outcome, Stance } from "../../lib/game/battle/state.ts";
import { power } from "../../lib/game/cards/card.ts";
import { ownedCardIds, ownedFighters } from "../../lib/game/collection/collection.ts";
import { DECK_SIZE } from "../../lib/game/deck/deck.ts";
import type { Table } from "./table.ts";

export type Style = Stance | "random";

export async function playBattle(table: Table, style: Style): Promise<Outcome> {
  await table.send({ type: "battle.start" });
  for (;;) {
    const { battle } = table.state;
    if (!battle) throw new Error("the battle has vanished");
    if (battle.result) return battle.result.outcome;
    const position = positionAfter(battle);
    const move = table.dice.pick(style === "random" ? legalMoves(position) : stanceMoves(position, style));
    await table.send({ type: "battle.move", battleId: battle.id, ply: battle.moves.length, ...move });
  }
}

export async function fieldStrongestDeck(table: Table): Promise<void> {
  const { cards } = table.state;
  const strongest = ownedFighters(table.state, table.config, ownedCardIds(cards)).sort(
    (a, b) => power(b.stats) - power(a.stats),
  );
  await table.send({ type: "deck.set", cardIds: strongest.slice(0, DECK_SIZE).map(({ cardId }) => cardId) });
}

/** Spends the balance on one pack, ten at a time while it can. */
export async function spendOn(table: Table, packId: string): Promise<void> {
  const pack = table.config.packs.find(({ id }) => id === packId);
  if (!pack) throw new Error(`there is no ${packId} pack`);
  while (table.state.balance >= pack.price) {
    await table.send({ type: "shop.pull", packId, count: table.state.balance >= pack.tenPrice ? 10 : 1 });
  }
}
