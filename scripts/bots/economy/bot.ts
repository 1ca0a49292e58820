import type { Bot } from "../bot.ts";
import { economySimulation } from "./simulation.ts";

export const economyBot: Bot = {
  randomCommands: {},
  simulations: { economy: economySimulation(4), collection: economySimulation(Infinity) },
};
