import { DECK_SIZE, power, SIDES } from "../../lib/game/engine/card.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { towerSlice } from "../../lib/game/modes/tower/state.ts";
import { SLOT_OF_SIDE, spareCopies, wornAt } from "../../lib/game/systems/gear/inventory.ts";
import { playOut } from "./bot.ts";
import type { Mode } from "./run-mode.ts";
import { Table } from "./table.ts";

const MAX_BATTLES = 2000;
/** Sees to the end from the middle of a battle, as a careful player does. */
const BOT_LEVEL = 4;

function strongestCards({ cards }: Config): number[] {
  const ranked = cards.toSorted((a, b) => power(b.stats) - power(a.stats) || a.id - b.id);
  return ranked.slice(0, DECK_SIZE).map(({ id }) => id);
}

async function wearSpareGear(table: Table): Promise<void> {
  const places = table.state.deck.flatMap((cardId) => SIDES.map((side) => ({ cardId, side })));
  for (const { id: gearId, slot } of table.config.gear) {
    const { gear } = table.state;
    const free = places.find((place) => SLOT_OF_SIDE[place.side] === slot && !wornAt(gear, place));
    if (free && spareCopies(gear, gearId) > 0) await table.send({ type: "gear.equip", ...free, gearId });
  }
}

/** The top is not for a new player, so this one is dealt the five strongest cards. It wears the gear that it wins. */
export const tower: Mode = async ({ config, dice }) => {
  const economy = { ...config.economy, startingCards: strongestCards(config) };
  const table = new Table({ ...config, economy }, dice.seed());
  const climbed = (): number => towerSlice.read(table.state).climbed;
  let battles = 0;
  for (; climbed() < config.towerFloors.length && battles < MAX_BATTLES; battles++) {
    await wearSpareGear(table);
    await table.send({ type: "tower.fight", floor: climbed() + 1 });
    await playOut(table, BOT_LEVEL);
  }
  table.verify();
  const falls = eventsOf(table.events, "tower.fought").filter(({ step }) => step === "fall").length;
  const figures = {
    battles,
    falls,
    bestFloor: towerSlice.read(table.state).best,
    paid: table.state.balance - economy.startingBalance,
  };
  return { won: climbed() === config.towerFloors.length, figures };
};
