import { opponentMove } from "../../lib/game/engine/opponent.ts";
import { legalMoves, type Move, type Position, positionAfter } from "../../lib/game/engine/position.ts";
import { stanceMoves } from "../../lib/game/engine/stances.ts";
import type { Stance } from "../../lib/game/engine/style.ts";
import { styleOfLevel } from "../../lib/game/systems/battle/levels.ts";
import type { Outcome } from "../../lib/game/systems/battle/state.ts";
import { bestDeck } from "../../lib/game/systems/deck/best.ts";
import type { Table } from "./table.ts";

/** A number plays as the AI of that level does. */
export type Style = Stance | "random" | number;

function chooseMove(table: Table, position: Position, style: Style): Move {
  if (typeof style === "number") return opponentMove(position, styleOfLevel(table.config, style), table.dice);
  return table.dice.pick(style === "random" ? legalMoves(position) : stanceMoves(position, style));
}

export async function playBattle(table: Table, style: Style): Promise<Outcome> {
  await table.send({ type: "battle.start" });
  return playOut(table, style);
}

/** Plays the running battle, of any mode, to its end. */
export async function playOut(table: Table, style: Style): Promise<Outcome> {
  for (;;) {
    const { battle } = table.state;
    if (!battle) throw new Error("the battle has vanished");
    if (battle.result) return battle.result.outcome;
    const move = chooseMove(table, positionAfter(battle), style);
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
