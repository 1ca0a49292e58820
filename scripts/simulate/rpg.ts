import { range, sum } from "../../lib/game/core/lists.ts";
import { eventsOf } from "../../lib/game/core/select-events.ts";
import { CHAPTER_COUNT } from "../../lib/game/rpg/config.ts";
import { nextGoal } from "../../lib/game/rpg/route.ts";
import { isOneOf, MONSTERS, type Monster, rpgSlice } from "../../lib/game/rpg/state.ts";
import { isFinalChapter, placeOf } from "../../lib/game/rpg/step.ts";
import { DAY_MS } from "../../lib/game/wallet/daily.ts";
import { playOut } from "./bot.ts";
import { REFERENCE_DECKS, referenceTable } from "./reference-decks.ts";
import type { Mode } from "./run-mode.ts";
import type { Table } from "./table.ts";

/** The bot plays as the AI of this level does: well, with an occasional slip. */
const BOT_LEVEL = 3;
/** A bot that loses to one monster this often gives up. */
const MAX_TRIES = 150;

/** How many battles it took to win, or nothing if the bot gave up. */
async function beat(table: Table, chapter: number, monster: Monster): Promise<number | undefined> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    await table.send({ type: "rpg.fight", chapter, monster });
    if ((await playOut(table, BOT_LEVEL)) === "win") return tries;
  }
}

/** Follows the AUTO RUNNER out of the chapter, or to the last one's bell. Gives the battles that each monster took. */
export async function playChapter(table: Table): Promise<number[] | undefined> {
  const { chapter } = rpgSlice.read(table.state);
  const battles: number[] = [];
  for (;;) {
    const journey = rpgSlice.read(table.state);
    const { thing, route } = nextGoal(journey);
    if (journey.chapter !== chapter || (thing === "exit" && isFinalChapter(journey))) return battles;
    if (route.length === 0) throw new Error(`there is no way to the ${thing} of chapter ${chapter + 1}`);
    const isMonster = isOneOf(MONSTERS, thing);
    const steps = (isMonster ? route.slice(0, -1) : route).map(({ direction }) => direction).join("");
    if (steps) await table.send({ type: "rpg.walk", stepCount: journey.stepCount, from: placeOf(journey), steps });
    if (!isMonster) continue;
    const tries = await beat(table, chapter, thing);
    if (tries === undefined) return undefined;
    battles.push(tries);
  }
}

async function emptyPurse(table: Table): Promise<void> {
  while (rpgSlice.read(table.state).purse > 0) {
    table.now += DAY_MS;
    await table.send({ type: "rpg.collect" });
  }
}

/**
 * Each run takes one of the reference decks through the ten chapters, a reincarnation and the next cycle's first
 * chapter. A figure such as `gold.07` is the share of that chapter's monsters beaten at the first try.
 */
export const rpg: Mode = async ({ config, dice }, index) => {
  const deck = REFERENCE_DECKS[index % REFERENCE_DECKS.length] ?? "starter";
  const table = referenceTable(
    config,
    deck,
    range(8)
      .map(() => dice.pick(range(256)))
      .join(),
  );
  const figures: Record<string, number> = {};
  const fought: number[] = [];

  async function measure(name: string): Promise<boolean> {
    const battles = await playChapter(table);
    if (!battles) return false;
    figures[`${deck}.${name}`] = battles.filter((tries) => tries === 1).length / battles.length;
    fought.push(...battles);
    return true;
  }

  async function play(): Promise<boolean> {
    for (const chapter of range(CHAPTER_COUNT))
      if (!(await measure(String(chapter + 1).padStart(2, "0")))) return false;
    figures[`${deck}.battles`] = sum(fought);
    await emptyPurse(table);
    figures.cycleSns = sum(
      eventsOf(table.events, "ledger").map(({ reason, amount }) => (reason === "rpg" ? amount : 0)),
    );
    await table.send({ type: "rpg.reincarnate" });
    return measure("reborn");
  }

  const won = await play();
  table.verify();
  return { won, figures };
};
