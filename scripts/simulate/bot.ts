import { legalMoves, positionAfter } from "../../lib/game/battle/position.ts";
import { stanceMoves } from "../../lib/game/battle/stances.ts";
import type { Outcome, Stance } from "../../lib/game/battle/state.ts";
import { bestDeck } from "../../lib/game/deck/best.ts";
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
  await table.send({ type: "deck.set", cardIds: bestDeck(table.state, table.config) });
}

/** Spends the balance on one pack, ten at a time while it can. */
export async function spendOn(table: Table, packId: string): Promise<void> {
  const pack = table.config.packs.find(({ id }) => id === packId);
  if (!pack) throw new Error(`there is no ${packId} pack`);
  while (table.state.balance >= pack.price) {
    await table.send({ type: "shop.pull", packId, count: table.state.balance >= pack.tenPrice ? 10 : 1 });
  }
}
