import { STANCES } from "../../lib/game/battle/state.ts";
import { rank } from "../../lib/game/cards/card.ts";
import { collectionProgress, ownedFighters } from "../../lib/game/collection/collection.ts";
import { at, sum } from "../../lib/game/core/lists.ts";
import { eventsOf } from "../../lib/game/core/select-events.ts";
import { deckPower } from "../../lib/game/deck/deck.ts";
import { DAY_MS } from "../../lib/game/wallet/daily.ts";
import { fieldStrongestDeck, playBattle, type Style, spendOn } from "./bot.ts";
import type { Mode } from "./run-mode.ts";

const STYLES: Style[] = [...STANCES, "random"];

/** A newcomer's first battle. Runs take turns at each style, and every other round opens the welcome gift first. */
const battle: Mode = async (table, index) => {
  const style = at(STYLES, index % STYLES.length);
  const pullsFirst = Math.floor(index / STYLES.length) % 2 === 1;
  if (pullsFirst) {
    await spendOn(table, "hero");
    await fieldStrongestDeck(table);
  }
  const outcome = await playBattle(table, style);
  const won = Number(outcome === "win");
  return {
    won: won === 1,
    figures: { [`winRate.${pullsFirst ? "pulled" : "starter"}.${style}`]: won, drawRate: Number(outcome === "draw") },
  };
};

const ECONOMY_DAYS = 7;
const BATTLES_A_DAY = 10;

/** A week of ten battles a day, with every SNS spent on the Hero Pack. Won by owning a Gold card at its end. */
const economy: Mode = async (table) => {
  let daysToGold: number | undefined;
  for (let day = 1; day <= ECONOMY_DAYS; day++, table.now += DAY_MS) {
    for (let played = 0; played < BATTLES_A_DAY; played++) await playBattle(table, "balanced");
    await spendOn(table, "hero");
    await fieldStrongestDeck(table);
    if (table.state.cards.some(({ rarity }) => rank(rarity) >= rank("gold"))) daysToGold ??= day;
  }
  const { state, config, events } = table;
  const pay = sum(eventsOf(events, "battle.ended").map(({ paid }) => paid));
  const figures = {
    snsPerDay: pay / ECONOMY_DAYS,
    winRate: state.record.wins / (ECONOMY_DAYS * BATTLES_A_DAY),
    draws: eventsOf(events, "draw").length,
    cardsCollected: collectionProgress(state.cards, config).owned,
    deckPower: deckPower(ownedFighters(state, config, state.deck)),
  };
  return { won: daysToGold !== undefined, figures: daysToGold ? { ...figures, daysToGold } : figures };
};

export const MODES = new Map(Object.entries({ battle, economy }));
