import type { Applied, Context, Draft } from "../kernel/command.ts";
import type { PlayerState } from "../kernel/definition.ts";
import { addCard } from "../systems/collection/collection.ts";
import { newDailies } from "../systems/dailies/state.ts";
import { newSavedDecks } from "../systems/deck/saved.ts";
import { newGear } from "../systems/gear/state.ts";
import { newGrowth } from "../systems/growth/state.ts";
import { newSkins } from "../systems/skins/state.ts";
import { transact } from "../systems/wallet/wallet.ts";
import { STATE_FORMAT } from "./player.ts";

export function newPlayer(context: Context): Applied {
  const { cards, packs, economy } = context.config;
  const seeds = context.random("draw-seed");
  const state: PlayerState = {
    format: STATE_FORMAT,
    version: 0,
    balance: 0,
    daily: [],
    cards: [],
    deck: [...economy.startingCards],
    pity: Object.fromEntries(packs.map((pack) => [pack.id, 0])),
    growth: newGrowth(),
    gear: newGear(),
    skins: newSkins(),
    locks: [],
    savedDecks: newSavedDecks(),
    routine: newDailies(context),
    battle: null,
    record: { wins: 0, draws: 0, losses: 0 },
    nickname: null,
    avatar: null,
    welcome: { balance: economy.startingBalance, cardIds: [...economy.startingCards] },
    carriedPity: {},
    modes: {},
    secrets: {},
    drawSeed: {
      seedNumber: 1,
      serverSeed: seeds.seed(),
      clientSeed: seeds.seed().slice(0, 16),
      nextServerSeed: seeds.seed(),
      nonce: 0,
    },
  };
  for (const card of cards) if (state.deck.includes(card.id)) addCard(state.cards, card.id, card.rarity);
  const draft: Draft = { ...context, state, events: [] };
  transact(draft, economy.startingBalance, "welcome", "");
  return { state, events: draft.events };
}
