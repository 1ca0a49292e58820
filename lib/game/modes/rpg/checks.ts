import type { Checks } from "../../kernel/checks.ts";
import { daily } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { LAYOUTS } from "./layouts.ts";

/** The maps and the tale have one order, and a chapter's settings belong to its map. */
function* checkChapters({ rpgChapters }: Config): Iterable<ConfigProblem> {
  for (const [index, { id }] of LAYOUTS.entries())
    if (rpgChapters[index]?.id !== id)
      yield problem("rpg_chapter_order", ["rpgChapters", index, "id"], { id, number: index + 1 });
}

export const rpgChecks: Checks = {
  problems: [checkChapters],
  gains: ({ rpg }) => [daily("rpg", ["rpg", "rpgSnsPerDay"], rpg.rpgSnsPerDay)],
};
