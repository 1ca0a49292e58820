import { expect, test } from "vitest";
import { legalMoves, positionAfter } from "../../lib/game/battle/position.ts";
import { unplayablePart } from "../../lib/game/playable.ts";
import { spendOn } from "../../scripts/simulate/bot.ts";
import { Table } from "../../scripts/simulate/table.ts";
import { configWith } from "../support/game.ts";

test("every state that play leads to is playable, mid-battle and after a forfeit too", async () => {
  const table = new Table(configWith(), "playable");
  await spendOn(table, "hero");
  for (let step = 0; step < 300; step++) {
    const { battle } = table.state;
    if (!battle || battle.result) await table.send({ type: "battle.start" });
    else if (step % 17 === 0) await table.send({ type: "battle.forfeit", battleId: battle.id });
    else {
      const move = table.dice.pick(legalMoves(positionAfter(battle)));
      await table.send({ type: "battle.move", battleId: battle.id, ply: battle.moves.length, ...move });
    }
    expect(unplayablePart(table.state)).toBeUndefined();
  }
});
