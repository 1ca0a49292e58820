import type { Draft } from "../../kernel/command.ts";
import { hashJson, hashText } from "../../kernel/hash.ts";
import { createRandom } from "../../kernel/random.ts";
import { type Dice, pickWeighted } from "../../kernel/weighted.ts";
import type { DrawSeed } from "./seeds.ts";
import { chanceSlice } from "./state.ts";

export interface Weighted {
  id: string;
  weight: number;
}

export interface ChanceTier extends Weighted {
  /** What the tier pays, as a multiple of the price. Its results then differ only in looks. */
  times?: number;
  /** A number stands for every whole number below it. */
  results: Weighted[] | number;
}

/** Something other than a card pack that costs SNS and is left to luck, as one config version sells it. */
export interface Chance {
  /** Holds an underscore, which a card pack's id cannot. */
  id: string;
  prices: number[];
  table: ChanceTier[];
}

export interface Rolled {
  tier: string;
  result: string;
}

export function evenly(ids: (string | number)[]): Weighted[] {
  return ids.map((id) => ({ id: String(id), weight: 1 }));
}

/** A pack draw's messages have digits where these have "chance", so no client seed makes the two meet. */
export function chanceDice(
  { serverSeed, clientSeed }: Pick<DrawSeed, "serverSeed" | "clientSeed">,
  nonce: number,
): Dice {
  return createRandom(serverSeed)(`${clientSeed}:${nonce}:chance`);
}

/** Two rolls: a tier, then a result within it. */
export function rollTable(table: ChanceTier[], dice: Dice): Rolled {
  const { id, results } = pickWeighted(table, dice);
  return {
    tier: id,
    result: typeof results === "number" ? String(dice.below(results)) : pickWeighted(results, dice).id,
  };
}

/** Rolls with the player's committed seeds, logs the roll, and gives its result. */
export function rollChance(draft: Draft, { id, table }: Chance): string {
  const { drawSeed } = draft.state;
  const nonce = chanceSlice.edit(draft).nonce++;
  const rolled = rollTable(table, chanceDice(drawSeed, nonce));
  const hashes = { tableHash: hashJson(table), seedHash: hashText(drawSeed.serverSeed) };
  draft.events.push({ type: "chance.rolled", nonce, chanceId: id, ...rolled, ...hashes });
  return rolled.result;
}
