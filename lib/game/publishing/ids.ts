import { type ConfigProblem, type Path, problem } from "../kernel/problem.ts";
import { type Config, configSchema } from "../play/config.ts";
import { findCard } from "../systems/cards/catalogue.ts";

type LastingList = { [List in keyof Config]: Config[List] extends { retired: boolean }[] ? List : never }[keyof Config];

/** Players' saves refer to these ids, so they are retired and never removed. */
export const LASTING_LISTS = Object.entries(configSchema.shape)
  .filter(([, { def }]) => def.type === "array" && "retired" in def.element.shape)
  .map(([list]) => list) as LastingList[];

export function* repeated(ids: readonly (string | number)[], pathOf: (index: number) => Path): Iterable<ConfigProblem> {
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) yield problem("duplicate_id", pathOf(index), { id: String(id) });
  }
}

export function* checkIds(config: Config, live: Config): Iterable<ConfigProblem> {
  for (const list of [...LASTING_LISTS, "banners"] as const) {
    yield* repeated(
      config[list].map(({ id }) => id),
      (index) => [list, index, "id"],
    );
  }
  for (const list of LASTING_LISTS) {
    const kept = new Set<string | number>(config[list].map(({ id }) => id));
    for (const { id } of live[list]) if (!kept.has(id)) yield problem("removed_id", [list], { id: String(id) });
  }
}

export function* checkStartingCards(config: Config): Iterable<ConfigProblem> {
  const pathOf = (index: number): Path => ["economy", "startingCards", index];
  yield* repeated(config.economy.startingCards, pathOf);
  for (const [index, cardId] of config.economy.startingCards.entries()) {
    const card = findCard(config, cardId);
    if (!card || card.retired) yield problem(card ? "retired_id" : "unknown_id", pathOf(index), { id: String(cardId) });
  }
}
