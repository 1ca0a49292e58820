import { DECK_SIZE, PRINTED_RARITIES, rank } from "../../../lib/game/engine/card.ts";
import { at, sum } from "../../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { ownedCardIds } from "../../../lib/game/systems/collection/collection.ts";
import { ownedFighters } from "../../../lib/game/systems/growth/bonuses.ts";
import type { BotPlayer } from "../bot-player.ts";
import { claimRewards, feedHero, lacks, pullLimitedPacks, useSpares } from "../chores.ts";
import { fieldStrongestDeck, playBattle, spendOn } from "../playing.ts";
import type { BotSimulation } from "../simulation.ts";

const MAX_DAYS = 2000;

const HABITS = [
  { name: "casual", visitsADay: 1, battlesAVisit: 3, pullsLimitedPacks: false },
  { name: "keen", visitsADay: 2, battlesAVisit: 5, pullsLimitedPacks: true },
];

function goldCards({ state, config }: BotPlayer): number {
  return ownedFighters(state, config, ownedCardIds(state.cards)).filter(({ rarity }) => rank(rarity) >= rank("gold"))
    .length;
}

const MILESTONES: Record<string, (bot: BotPlayer) => boolean> = {
  daysToFirstGold: (bot) => goldCards(bot) >= 1,
  daysToGoldDeck: (bot) => goldCards(bot) >= DECK_SIZE,
  daysToFullCollection: (bot) => !PRINTED_RARITIES.some((rarity) => lacks(bot, rarity)),
};

async function visit(bot: BotPlayer, habit: (typeof HABITS)[number]): Promise<void> {
  for (let played = 0; played < habit.battlesAVisit; played++) await playBattle(bot, "balanced");
  await feedHero(bot, at(bot.state.deck, 0));
  await claimRewards(bot);
  if (habit.pullsLimitedPacks) await pullLimitedPacks(bot);
  if (!(await useSpares(bot))) await spendOn(bot, "hero");
  await claimRewards(bot);
  await fieldStrongestDeck(bot);
}

/**
 * Runs take turns at being a casual and a keen player, who spend all they get on cards. A run is won at its goal: the
 * full collection for the first `longRuns`, which take a year of play, and a Gold deck for the rest.
 */
export function economySimulation(longRuns: number): BotSimulation {
  return async (bot, index) => {
    const habit = at(HABITS, index % HABITS.length);
    const figures: Record<string, number> = {};
    const goal = index < longRuns ? "daysToFullCollection" : "daysToGoldDeck";
    let days = 0;
    while (days < MAX_DAYS && figures[goal] === undefined) {
      days++;
      for (let visits = 0; visits < habit.visitsADay; visits++, bot.now += DAY_MS / habit.visitsADay)
        await visit(bot, habit);
      for (const [name, isReached] of Object.entries(MILESTONES)) if (isReached(bot)) figures[name] ??= days;
    }
    const income = eventsOf(bot.events, "ledger").filter(({ amount, reason }) => amount > 0 && reason !== "welcome");
    figures.snsPerDay = sum(income.map(({ amount }) => amount)) / days;
    figures.winRate = bot.state.record.wins / sum(Object.values(bot.state.record));
    return {
      won: figures[goal] !== undefined,
      figures: Object.fromEntries(Object.entries(figures).map(([name, value]) => [`${habit.name}.${name}`, value])),
    };
  };
}
