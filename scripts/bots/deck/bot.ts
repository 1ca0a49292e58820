import { DECK_SIZE } from "../../../lib/game/engine/card.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import type { Bot } from "../bot.ts";

export const deckBot: Bot = {
  randomCommands: {
    "deck.set": ({ card }) => ({ cardIds: range(DECK_SIZE).map(card) }),
    "deck.place": ({ card, pick }) => ({ cardId: card(), slot: pick(range(DECK_SIZE)) }),
    "deck.swap": ({ state, card, pick }) => ({ swaps: [{ leaves: pick(state.deck), joins: card() }] }),
    "deck.save": ({ state, pick }) => {
      const index = pick([0, 1, 2]);
      return { index, cardIds: pick([state.deck, state.deck, null]), replaces: state.savedDecks[index] };
    },
  },
};
