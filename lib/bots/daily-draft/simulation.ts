import { DAY_MS } from "../../game/kernel/time.ts";
import { type DraftTry, dailyDraftSlice } from "../../game/modes/daily-draft/state.ts";
import { costOfPicks, hasScoredTry, pointsOfTry } from "../../game/modes/daily-draft/status.ts";
import { dayOf } from "../../game/systems/wallet/daily.ts";
import { BotPlayer } from "../bot-player.ts";
import { HAND_LEVEL } from "../economy/habits.ts";
import { playOut } from "../playing.ts";
import type { BotSimulation } from "../simulation.ts";
import { DRAFTERS, type Drafter } from "./drafters.ts";

/** A run falls on any of so many days, and so meets that day's draft. */
const DAYS = 100_000;

export function latestTry(bot: BotPlayer): DraftTry {
  const { latest } = dailyDraftSlice.read(bot.state);
  if (!latest) throw new Error("the draft has vanished");
  return latest;
}

export async function draftDeck(bot: BotPlayer, drafter: Drafter): Promise<DraftTry> {
  await bot.send({ type: "dailyDraft.start", day: dayOf(bot), scored: hasScoredTry(bot.state, bot) });
  for (let attempt = latestTry(bot); attempt.offer; attempt = latestTry(bot))
    await bot.send({ type: "dailyDraft.pick", tryId: attempt.id, cardId: drafter(attempt, bot.dice).id });
  const attempt = latestTry(bot);
  if (costOfPicks(attempt) > (attempt.terms.format.costCap ?? Infinity)) throw new Error("the deck is over its cap");
  return attempt;
}

export async function playDraft(bot: BotPlayer, drafter: Drafter): Promise<DraftTry> {
  const { id } = await draftDeck(bot, drafter);
  while (latestTry(bot).rival) {
    await bot.send({ type: "dailyDraft.fight", tryId: id });
    await playOut(bot, HAND_LEVEL);
  }
  return latestTry(bot);
}

/** Both drafters get the same offers and rivals, and play alike. A run is won if the good one scores more. */
export const draftSimulation: BotSimulation = async ({ config, dice, now }) => {
  const [seed, start] = [dice.seed(), now + dice.below(DAYS) * DAY_MS];
  const figures: Record<string, number> = {};
  for (const [name, drafter] of Object.entries(DRAFTERS)) {
    const bot = new BotPlayer(config, seed, start);
    const attempt = await playDraft(bot, drafter);
    bot.verify();
    figures[`score.${name}`] = pointsOfTry(attempt);
    figures[`wins.${name}`] = attempt.results.filter(({ outcome }) => outcome === "win").length;
    figures[`cost.${name}`] = costOfPicks(attempt);
    figures[`trait.${name}`] = Number(bot.state.battle?.hands[0].some(({ trait }) => trait));
  }
  return { won: Number(figures["score.good"]) > Number(figures["score.random"]), figures };
};
