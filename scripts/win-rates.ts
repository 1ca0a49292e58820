// Prints a win-rate table of docs/develop/figures.md.
import { defaultContent } from "../lib/content/index.ts";
import { range, sum } from "../lib/game/kernel/lists.ts";
import { createRandom } from "../lib/game/kernel/random.ts";
import { newJourney } from "../lib/game/modes/rpg/state.ts";
import { offeredChapters } from "../lib/game/modes/story/progress.ts";
import { floorsUpward } from "../lib/game/modes/tower/climb.ts";
import { floorRulesOf, floorSetup } from "../lib/game/modes/tower/twists.ts";
import { readConfig } from "../lib/game/play/config.ts";
import { encounterSetup } from "../lib/game/systems/battle/encounter.ts";
import type { Fighter } from "../lib/game/systems/cards/catalogue.ts";
import { ownedFighters } from "../lib/game/systems/growth/bonuses.ts";
import { REFERENCE_DECKS, referenceBot } from "./bots/reference-decks.ts";
import { chapterTrials, tour } from "./bots/rpg/tour.ts";
import { type Trial, winRate } from "./bots/win-rate.ts";

const BATTLES = 100;
const FLOORS_A_ROW = 5;

interface Row {
  title: string;
  trials(hand: Fighter[]): Trial[];
}

const config = readConfig(defaultContent);

function chapterRows(): Row[] {
  return offeredChapters(config).map(({ chapterFights }, index) => ({
    title: String(index + 1),
    trials: (hand) => chapterFights.map((fight) => ({ setup: encounterSetup(config, hand, fight) })),
  }));
}

function floorRows(): Row[] {
  return range(Math.ceil(config.towerFloors.length / FLOORS_A_ROW)).map((row) => {
    const floors = floorsUpward(config).slice(row * FLOORS_A_ROW, (row + 1) * FLOORS_A_ROW);
    return {
      title: `${floors[0]?.id} to ${floors.at(-1)?.id}`,
      trials: (hand) =>
        floors.map((floor) => ({ setup: floorSetup(config, hand, floor), rules: floorRulesOf(config, floor) })),
    };
  });
}

function bossRows(): Row[] {
  return config.raidBosses.map(({ name, raidPhases }) => ({
    title: name.en,
    trials: (hand) => raidPhases.map((phase) => ({ setup: encounterSetup(config, hand, phase) })),
  }));
}

function journeyRows(): Row[] {
  const { standoffs } = tour(newJourney());
  return config.rpgChapters.map((_, chapter) => ({
    title: String(chapter + 1),
    trials: (hand) => chapterTrials(config, standoffs, chapter, hand),
  }));
}

function print(heading: string, rows: Row[]): void {
  console.log(`| ${heading} | Starter | Silver | Gold |\n| --- | --- | --- | --- |`);
  for (const { title, trials } of rows) {
    const cells = REFERENCE_DECKS.map((deck) => {
      const { state } = referenceBot(config, deck, "win-rates");
      const dice = createRandom("win-rates")(`${title}:${deck}`);
      const percents = trials(ownedFighters(state, config, state.deck)).map(
        (trial) => 100 * winRate(trial, BATTLES, dice),
      );
      return `**${Math.round(sum(percents) / percents.length)}** (${percents.map(Math.round).join(", ")})`;
    });
    console.log(`| ${title} | ${cells.join(" | ")} |`);
  }
}

const [mode] = process.argv.slice(2);
if (mode === "story") print("Chapter", chapterRows());
else if (mode === "tower") print("Floors", floorRows());
else if (mode === "raid") print("Boss", bossRows());
else if (mode === "rpg") print("Chapter", journeyRows());
else {
  console.error("Usage: node scripts/run.mjs win-rates <story|tower|raid|rpg>");
  process.exitCode = 2;
}
