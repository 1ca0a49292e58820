import type { SorceryWorld } from "../../../lib/game/minigames/sorcery/rules.ts";
import type { Bot } from "./bot.ts";

export const sorceryBot: Bot<SorceryWorld> = (play) => play.wait(1);
