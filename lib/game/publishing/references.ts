import type { Config } from "../kernel/definition.ts";
import { type ConfigProblem, type Path, problem } from "../kernel/problem.ts";

/** The fields of encounters and rewards that name something, and the list that must hold it. */
const LIST_OF_FIELD: Record<string, "cards" | "gear" | "skins"> = {
  enemyCards: "cards",
  cardId: "cards",
  gearId: "gear",
  skinId: "skins",
};

function* leaves(value: unknown, path: Path): Iterable<[Path, unknown]> {
  if (typeof value !== "object" || value === null) return yield [path, value];
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
    yield* leaves(inner, [...path, key]);
}

export function* checkReferences(config: Config): Iterable<ConfigProblem> {
  // Banners have checks of their own, and the cards name nothing.
  const { banners: _banners, cards: _cards, ...sections } = config;
  for (const [path, value] of leaves(sections, [])) {
    const list = LIST_OF_FIELD[path.findLast((key) => typeof key === "string") ?? ""];
    if (list && value !== null && !config[list].some(({ id }) => id === value))
      yield problem("unknown_id", path, { id: String(value) });
  }
}
