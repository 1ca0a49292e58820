import type { HeistWorld } from "../../../lib/game/minigames/heist/rules.ts";
import type { Bot } from "./bot.ts";

export const heistBot: Bot<HeistWorld> = (play) => play.wait(1);
