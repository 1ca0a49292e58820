import type { JumperWorld } from "../../../lib/game/minigames/jumper/rules.ts";
import type { Bot } from "./bot.ts";

export const jumperBot: Bot<JumperWorld> = (play) => play.wait(1);
