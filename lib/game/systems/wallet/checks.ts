import { type Checks, once } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, type Path, problem, repeated } from "../../kernel/problem.ts";
import { findCard } from "../cards/catalogue.ts";

function* checkStartingCards(config: Config): Iterable<ConfigProblem> {
  const pathOf = (index: number): Path => ["economy", "startingCards", index];
  yield* repeated(config.economy.startingCards, pathOf);
  for (const [index, cardId] of config.economy.startingCards.entries()) {
    const card = findCard(config, cardId);
    if (!card || card.retired) yield problem(card ? "retired_id" : "unknown_id", pathOf(index), { id: String(cardId) });
  }
}

function* warnings({ economy }: Config, published: Config): Iterable<ConfigProblem> {
  if (economy.dayOffsetMinutes !== published.economy.dayOffsetMinutes)
    yield problem("day_moves", ["economy", "dayOffsetMinutes"]);
}

export const walletChecks: Checks = {
  problems: [checkStartingCards],
  warnings,
  gains: ({ economy }) => [once("welcome", ["economy", "startingBalance"], economy.startingBalance)],
  rollBack: (old, { economy }) => ({ economy: { ...old.economy, dayOffsetMinutes: economy.dayOffsetMinutes } }),
};
