import { DECK_SIZE, power, SIDES } from "../../../lib/game/engine/card.ts";
import type { Config } from "../../../lib/game/kernel/definition.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { towerSlice } from "../../../lib/game/modes/tower/state.ts";
import { SLOT_OF_SIDE, spareGear, wornAt } from "../../../lib/game/systems/gear/inventory.ts";
import { BotPlayer } from "../bot-player.ts";
import { playOut } from "../playing.ts";
import type { BotSimulation } from "../simulation.ts";

const MAX_BATTLES = 2000;
/** Sees to the end from the middle of a battle, as a careful player does. */
const BOT_LEVEL = 4;

function strongestCards({ cards }: Config): number[] {
  const ranked = cards.toSorted((a, b) => power(b.stats) - power(a.stats) || a.id - b.id);
  return ranked.slice(0, DECK_SIZE).map(({ id }) => id);
}

async function wearSpareGear(bot: BotPlayer): Promise<void> {
  const places = bot.state.deck.flatMap((cardId) => SIDES.map((side) => ({ cardId, side })));
  for (const { id: gearId, slot } of bot.config.gear) {
    const { gear } = bot.state;
    const free = places.find((place) => SLOT_OF_SIDE[place.side] === slot && !wornAt(gear, place));
    if (free && spareGear(gear, gearId) > 0) await bot.send({ type: "gear.equip", ...free, gearId });
  }
}

/** The top is not for a new player, so this one is dealt the five strongest cards. It wears the gear that it wins. */
export const towerSimulation: BotSimulation = async ({ config, dice }) => {
  const economy = { ...config.economy, startingCards: strongestCards(config) };
  const bot = new BotPlayer({ ...config, economy }, dice.seed());
  const climbed = (): number => towerSlice.read(bot.state).climbed;
  let battles = 0;
  for (; climbed() < config.towerFloors.length && battles < MAX_BATTLES; battles++) {
    await wearSpareGear(bot);
    await bot.send({ type: "tower.fight", floor: climbed() + 1 });
    await playOut(bot, BOT_LEVEL);
  }
  bot.verify();
  const falls = eventsOf(bot.events, "tower.fought").filter(({ step }) => step === "fall").length;
  const figures = {
    battles,
    falls,
    bestFloor: towerSlice.read(bot.state).best,
    paid: bot.state.balance - economy.startingBalance,
  };
  return { won: climbed() === config.towerFloors.length, figures };
};
