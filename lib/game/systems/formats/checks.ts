import { DECK_SIZE } from "../../engine/card.ts";
import type { Checks } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { type ConfigProblem, problem, repeated } from "../../kernel/problem.ts";
import { findCard } from "../cards/catalogue.ts";
import { costOfCard, type DeckTally, tallyDeck } from "./costs.ts";
import { CLASSIC_ID, STANDARD_ID } from "./ids.ts";
import { CLASSIC_FORMAT, findFormat } from "./offer.ts";

function* checkFormats(config: Config): Iterable<ConfigProblem> {
  const standard = findFormat(config, STANDARD_ID);
  if (!standard?.alwaysOpen || standard.retired) yield problem("standard_needed", ["formats"]);
  const costs = config.cards.filter(({ retired }) => !retired).map(({ id }) => costOfCard(config, id));
  const cheapest = sum(costs.sort((a, b) => a - b).slice(0, DECK_SIZE));
  for (const [index, { id, costCap, traitIds, special }] of config.formats.entries()) {
    if (id === CLASSIC_ID) yield problem("classic_is_fixed", ["formats", index, "id"]);
    if (costCap !== null && costCap < cheapest)
      yield problem("no_deck_fits", ["formats", index, "costCap"], { cheapest });
    yield* repeated(special, (place) => ["formats", index, "special", place]);
    const factions = traitIds.map((traitId) => config.traits.find((trait) => trait.id === traitId)?.element);
    for (const [place, faction] of factions.entries()) {
      const path = ["formats", index, "traitIds", place];
      if (!faction) yield problem("unknown_id", path, { id: String(traitIds[place]) });
      else if (factions.indexOf(faction) < place) yield problem("faction_twice", path);
    }
  }
  for (const [index, id] of config.weeklyFormats.formatIds.entries())
    if (!findFormat(config, id)) yield problem("unknown_id", ["weeklyFormats", "formatIds", index], { id });
}

/** The starting cards are all that a new player has. Staff may mean Standard to wait for a first pull. */
function* checkStartingDeck(config: Config, published: Config): Iterable<ConfigProblem> {
  const tallyIn = (own: Config): DeckTally =>
    tallyDeck(own, findFormat(own, STANDARD_ID) ?? CLASSIC_FORMAT, own.economy.startingCards);
  const { cost, cap, fits } = tallyIn(config);
  if (!fits && tallyIn(published).fits)
    yield problem("starters_over_cap", ["economy", "startingCards"], { cost, cap: cap ?? 0 });
}

function* checkCosts(config: Config): Iterable<ConfigProblem> {
  const ids = config.cardCosts.map(({ id }) => id);
  yield* repeated(ids, (index) => ["cardCosts", index, "id"]);
  for (const [index, id] of ids.entries())
    if (!findCard(config, id)) yield problem("unknown_id", ["cardCosts", index, "id"], { id: String(id) });
}

/** Only for what this publish brings about, so that each is said once. */
function* warnings(config: Config, published: Config): Iterable<ConfigProblem> {
  yield* checkStartingDeck(config, published);
  const isUnpriced = (own: Config, cardId: number): boolean =>
    Boolean(findCard(own, cardId)) && !own.cardCosts.some(({ id }) => id === cardId);
  for (const { id } of config.cards) {
    if (isUnpriced(config, id) && !isUnpriced(published, id))
      yield problem("card_unpriced", ["cardCosts"], { id: String(id), cost: costOfCard(config, id) });
  }
}

/** A card that was added since is kept as retired. Its owners still play it, so it keeps its cost. */
function rollBack(old: Config, published: Config): Pick<Config, "cardCosts"> {
  const later = published.cardCosts.filter(
    ({ id }) => findCard(old, id)?.retired && !old.cardCosts.some((priced) => priced.id === id),
  );
  return { cardCosts: [...old.cardCosts, ...later] };
}

export const formatsChecks: Checks = { problems: [checkFormats, checkCosts], warnings, rollBack };
