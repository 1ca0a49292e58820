import { setImmediate } from "node:timers/promises";
import type { PreviewScene } from "../../contract/previews.ts";
import { writeDay } from "../../contract/puzzle-link.ts";
import type { Config } from "../../game/kernel/definition.ts";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { puzzleFormatOf } from "../../game/modes/puzzle/format.ts";
import { makePuzzleInSteps } from "../../game/modes/puzzle/make.ts";
import { POOL } from "../../game/modes/puzzle/pool.ts";
import { withReleasedCards } from "../../game/systems/cards/release.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { readVersion, startedVersions } from "../liveops/versions.ts";

const GOLD = POOL.filter(({ rarity }) => rarity === "gold");

/** For a link that has no board of its own. */
export const GENERAL_SCENE: PreviewScene = {
  replay: {
    hands: [GOLD.slice(0, 5), GOLD.slice(-5)],
    first: 0,
    moves: [0, 8, 4, 2, 7].map((cell, ply) => ({ hand: Math.floor(ply / 2), cell })),
  },
  caption: "3×3",
};

/** The config that players had at a past time, or the first one if the game was not yet there. */
export async function configAt(tx: Transaction, time: number): Promise<Config> {
  const live = await startedVersions(tx, time)
    .where("created_at", "<=", toTimestamp(time))
    .select("version")
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirst();
  const stored = await readVersion(tx, live?.version ?? 1);
  if (!stored) throw new Error("No config is stored");
  return withReleasedCards(stored.config, time);
}

/** The position alone, and never its answer. Other requests are served between the deals that it takes to find. */
export async function puzzleScene(day: number, config: Config): Promise<PreviewScene> {
  const steps = makePuzzleInSteps(day, puzzleFormatOf(config));
  for (; ; await setImmediate()) {
    const { done, value } = steps.next();
    if (done) return isRefusal(value) ? GENERAL_SCENE : { replay: value.setup, caption: "?", date: writeDay(day) };
  }
}
