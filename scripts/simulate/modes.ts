import { STANCES } from "../../lib/game/engine/style.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import { fieldStrongestDeck, playBattle, type Style, spendOn } from "./bot.ts";
import { economy } from "./economy.ts";
import { ladderGame } from "./ladder.ts";
import { minigames } from "./minigames.ts";
import { operations } from "./operations.ts";
import { raid } from "./raid.ts";
import { relicRun } from "./relic-run.ts";
import { rpg } from "./rpg.ts";
import type { Mode } from "./run-mode.ts";
import { story } from "./story.ts";
import { tower } from "./tower.ts";

const STYLES: Style[] = [...STANCES, "random"];

/**
 * A newcomer's first battle, and a game of the AI's level ladder. Runs take turns at each style, and every other round
 * opens the welcome gift first.
 */
const battle: Mode = async (table, index) => {
  const style = at(STYLES, index % STYLES.length);
  const pullsFirst = Math.floor(index / STYLES.length) % 2 === 1;
  if (pullsFirst) {
    await spendOn(table, "hero");
    await fieldStrongestDeck(table);
  }
  const outcome = await playBattle(table, style);
  const won = Number(outcome === "win");
  return {
    won: won === 1,
    figures: {
      [`winRate.${pullsFirst ? "pulled" : "starter"}.${style}`]: won,
      drawRate: Number(outcome === "draw"),
      ...ladderGame(table, index),
    },
  };
};

export const MODES = new Map(
  Object.entries({
    battle,
    economy: economy(4),
    collection: economy(Infinity),
    story,
    raid,
    tower,
    rpg,
    minigames,
    operations,
    "relic-run": relicRun,
  }),
);
