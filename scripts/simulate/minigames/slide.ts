import type { SlideWorld } from "../../../lib/game/minigames/slide/rules.ts";
import type { Bot } from "./bot.ts";

export const slideBot: Bot<SlideWorld> = (play) => play.wait(1);
