import { sum } from "../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { CHAPTER_COUNT } from "../../lib/game/modes/rpg/config.ts";
import { statsOf } from "../../lib/game/modes/rpg/echoes.ts";
import { rpgSlice } from "../../lib/game/modes/rpg/state.ts";
import { fieldStrongestDeck, playOut, spendOn } from "./bot.ts";
import { nextCommand } from "./rpg-tour.ts";
import type { Mode, Run } from "./run-mode.ts";
import type { Table } from "./table.ts";

const MAX_BATTLES = 1000;

/** Follows the AUTO RUNNER through that many chapters. Gives the battles that it took, or nothing if it gave up. */
async function journeyThrough(table: Table, chapters: number): Promise<number | undefined> {
  for (let battles = 0; battles < MAX_BATTLES; ) {
    const { chapter, purse } = rpgSlice.read(table.state);
    const command = nextCommand(rpgSlice.read(table.state));
    if (purse > 0) {
      table.now += DAY_MS;
      await table.send({ type: "rpg.collect" });
    } else if (!command || chapter >= chapters) return battles;
    else if (command.type === "rpg.walk") await table.send(command);
    else {
      await spendOn(table, "hero");
      await fieldStrongestDeck(table);
      await table.send(command);
      await playOut(table, "balanced");
      battles++;
    }
  }
}

/**
 * A new player who plays nothing else, spends what is found on packs and fields the strongest deck. It wins by
 * finishing the ten chapters, reincarnating, and finishing the next cycle's first chapter.
 */
export const rpg: Mode = async (table): Promise<Run> => {
  const battles = await journeyThrough(table, CHAPTER_COUNT);
  if (battles === undefined) return { won: false, figures: {} };
  const paid = sum(eventsOf(table.events, "ledger").map(({ reason, amount }) => (reason === "rpg" ? amount : 0)));
  const stats = sum(statsOf(table.config, rpgSlice.read(table.state)));
  await table.send({ type: "rpg.reincarnate" });
  const kept = sum(rpgSlice.read(table.state).kept);
  return { won: (await journeyThrough(table, 1)) !== undefined, figures: { battles, paid, stats, kept } };
};
