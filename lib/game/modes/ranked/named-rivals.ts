import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { bestOf } from "../../kernel/lists.ts";
import { answeringHand, bare, handPower } from "../../systems/battle/hands.ts";
import type { Rival } from "../../systems/battle/state.ts";
import { type Fighter, findCard } from "../../systems/cards/catalogue.ts";
import type { Format } from "../../systems/formats/config.ts";
import { countedIn, printedHand } from "../../systems/formats/deal.ts";
import { CLASSIC_ID } from "../../systems/formats/ids.ts";
import type { NamedRival } from "./config.ts";
import { deckFitter } from "./fit-deck.ts";

/** A player whose deck is weaker than any rival's can be meets one of this many who come closest. */
const CLOSEST_RIVALS = 8;

/** Also a retired one, for the battles that were played against them. */
export function findNamedRival({ rivals }: Pick<Config, "rivals">, { rivalId }: Rival): NamedRival | undefined {
  return rivals.find(({ id }) => id === rivalId);
}

/** Nobody is met twice running while there is someone else. */
function rivalsToMeet({ config, state }: Draft): NamedRival[] {
  const active = config.rivals.filter(({ retired }) => !retired);
  return bestOf(active, ({ id }) => Number(id !== state.battle?.rival.rivalId));
}

/**
 * The computer's hand, and who holds it. In Classic the hand answers the player's card for card, and goes to a rival of
 * its main faction. Elsewhere a rival brings their own deck, cut down to the cap and to the player's step.
 */
export function dealNamedRival(
  draft: Draft,
  format: Format,
  against: Fighter[],
  powerPercent: number,
): { hand: Fighter[]; rivalId?: string } {
  const { config, random } = draft;
  const rivals = rivalsToMeet(draft);
  const answer = answeringHand(config, against, powerPercent, random("opponent"));
  if (format.id === CLASSIC_ID) {
    const factions = answer.map(({ cardId }) => findCard(config, cardId)?.element);
    const suited = bestOf(rivals, ({ element }) => factions.filter((own) => own === element).length);
    return { hand: answer, ...(suited.length > 0 && { rivalId: random("rival").pick(suited).id }) };
  }

  const ownPower = handPower(against.map((fighter) => countedIn(config, format, bare(config, fighter))));
  const fit = deckFitter(config, format, (ownPower * powerPercent) / 100);
  const fitted = rivals
    .flatMap(({ id, enemyCards, element }) => {
      const deck = fit(enemyCards, element);
      return deck ? { ...deck, id } : [];
    })
    .sort((a, b) => a.excess - b.excess);
  const furthest = fitted.slice(0, CLOSEST_RIVALS).at(-1);
  if (!furthest) {
    const cardIds = answer.map(({ cardId }) => cardId);
    return { hand: printedHand(config, format, fit(cardIds)?.cardIds ?? cardIds) };
  }
  const { id, cardIds } = random("rival").pick(fitted.filter(({ excess }) => excess <= furthest.excess));
  return { hand: printedHand(config, format, cardIds), rivalId: id };
}
