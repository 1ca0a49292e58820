import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import type { Config } from "../../play/config.ts";
import type { Mode } from "../../play/mode.ts";
import { daily } from "../../publishing/gain.ts";
import { rpgCarry } from "./carry.ts";
import { LAYOUTS } from "./layouts.ts";
import { rpgSlice } from "./state.ts";

/** The maps and the tale have one order, and a chapter's settings belong to its map. */
function* checkChapters({ rpgChapters }: Config): Iterable<ConfigProblem> {
  for (const [index, { id }] of LAYOUTS.entries())
    if (rpgChapters[index]?.id !== id)
      yield problem("rpg_chapter_order", ["rpgChapters", index, "id"], { id, number: index + 1 });
}

export const rpgMode: Mode = {
  slices: [rpgSlice],
  checks: [checkChapters],
  gains: ({ rpg }) => [daily("rpg", ["rpg", "rpgSnsPerDay"], rpg.rpgSnsPerDay)],
  carry: rpgCarry,
};
