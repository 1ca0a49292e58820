import { DECK_SIZE, PRINTED_RARITIES, rank } from "../../lib/game/engine/card.ts";
import { at, sum } from "../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { ownedCardIds } from "../../lib/game/systems/collection/collection.ts";
import { ownedFighters } from "../../lib/game/systems/growth/bonuses.ts";
import { fieldStrongestDeck, playBattle, spendOn } from "./bot.ts";
import { claimRewards, feedHero, lacks, pullLimitedPacks, useSpares } from "./chores.ts";
import type { Mode } from "./run-mode.ts";
import type { Table } from "./table.ts";

const MAX_DAYS = 2000;

const HABITS = [
  { name: "casual", visitsADay: 1, battlesAVisit: 3, pullsLimitedPacks: false },
  { name: "keen", visitsADay: 2, battlesAVisit: 5, pullsLimitedPacks: true },
];

function goldCards({ state, config }: Table): number {
  return ownedFighters(state, config, ownedCardIds(state.cards)).filter(({ rarity }) => rank(rarity) >= rank("gold"))
    .length;
}

const MILESTONES: Record<string, (table: Table) => boolean> = {
  daysToFirstGold: (table) => goldCards(table) >= 1,
  daysToGoldDeck: (table) => goldCards(table) >= DECK_SIZE,
  daysToFullCollection: (table) => !PRINTED_RARITIES.some((rarity) => lacks(table, rarity)),
};

async function visit(table: Table, habit: (typeof HABITS)[number]): Promise<void> {
  for (let played = 0; played < habit.battlesAVisit; played++) await playBattle(table, "balanced");
  await feedHero(table, at(table.state.deck, 0));
  await claimRewards(table);
  if (habit.pullsLimitedPacks) await pullLimitedPacks(table);
  if (!(await useSpares(table))) await spendOn(table, "hero");
  await claimRewards(table);
  await fieldStrongestDeck(table);
}

/**
 * Runs take turns at being a casual and a keen player, who spend all they get on cards. A run is won at its goal: the
 * full collection for the first `longRuns`, which take a year of play, and a Gold deck for the rest.
 */
export function economy(longRuns: number): Mode {
  return async (table, index) => {
    const habit = at(HABITS, index % HABITS.length);
    const figures: Record<string, number> = {};
    const goal = index < longRuns ? "daysToFullCollection" : "daysToGoldDeck";
    let days = 0;
    while (days < MAX_DAYS && figures[goal] === undefined) {
      days++;
      for (let visits = 0; visits < habit.visitsADay; visits++, table.now += DAY_MS / habit.visitsADay)
        await visit(table, habit);
      for (const [name, isReached] of Object.entries(MILESTONES)) if (isReached(table)) figures[name] ??= days;
    }
    const income = eventsOf(table.events, "ledger").filter(({ amount, reason }) => amount > 0 && reason !== "welcome");
    figures.snsPerDay = sum(income.map(({ amount }) => amount)) / days;
    figures.winRate = table.state.record.wins / sum(Object.values(table.state.record));
    return {
      won: figures[goal] !== undefined,
      figures: Object.fromEntries(Object.entries(figures).map(([name, value]) => [`${habit.name}.${name}`, value])),
    };
  };
}
