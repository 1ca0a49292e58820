import { expect, test } from "vitest";
import { BotPlayer } from "../../../lib/bots/bot-player.ts";
import { playBattle, playOut } from "../../../lib/bots/playing.ts";
import type { Config } from "../../../lib/game/kernel/definition.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { checkConfig } from "../../../lib/game/publishing/check-config.ts";
import { ratingFigures } from "../../../lib/game/systems/rating/figures.ts";
import { afterBattle } from "../../../lib/game/systems/rating/glicko.ts";
import { seasonRatingOf } from "../../../lib/game/systems/rating/rating.ts";
import { rankedSlice } from "../../../lib/game/systems/rating/state.ts";
import { configWith, must, NOW } from "../../support/game.ts";

const SECOND_START = NOW + 10 * DAY_MS;

function withSecondSeason(config: Config) {
  config.seasons.push({ ...config.seasons[0], id: "season-2", startsAt: SECOND_START });
}

async function placed(seed = "placed") {
  const config = configWith(withSecondSeason);
  config.seasons[0].prizes = [
    { fromRating: 1, skinId: "steel-laurel" },
    { fromRating: 9000, skinId: "star-laurel" },
  ];
  const bot = new BotPlayer(config, seed);
  for (let played = 0; played < config.ranked.placementBattles; played++) await playBattle(bot, "balanced");
  return bot;
}

const ratingAt = (bot: BotPlayer) => must(seasonRatingOf(bot.state, bot)).rating;

test("a rating moves as Glicko-2 says", () => {
  const before = { seasonId: "s", rating: 1000, deviation: 160, volatility: 60_000, played: 0 };
  const even = { rating: 1000, deviation: 50 };
  // By hand: 1 / phi'^2 = 1 / (0.921^2 + 0.06^2) + 0.9876^2 / 4, and the rating moves by 173.72 x phi'^2 x 0.9876 / 2.
  expect(afterBattle(before, even, "win")).toMatchObject({ rating: 1061, deviation: 146, played: 1 });
  expect(afterBattle(before, even, "draw").rating).toBe(1000);
  expect(afterBattle(before, even, "forfeit")).toEqual(afterBattle(before, even, "loss"));
  expect(afterBattle(before, { ...even, rating: 1400 }, "win").rating).toBeGreaterThan(1100);
});

test("a forfeit is a rated loss that pays nothing, and a rematch pays and is unrated", async () => {
  const bot = new BotPlayer(configWith(), "forfeit");
  await bot.send({ type: "battle.start" });
  await bot.send({ type: "battle.forfeit", battleId: 1 });
  expect([ratingAt(bot), bot.state.balance]).toEqual([939, 1000]);
  await bot.send({ type: "battle.start", rematch: true });
  const outcome = await playOut(bot, "balanced");
  expect([ratingAt(bot), bot.state.balance]).toEqual([939, 1000 + bot.config.battle.pay[outcome]]);
});

test("the AI's level follows the tier, up to what the player's wins allow", async () => {
  async function levelMet(rating: number, wins: number) {
    const bot = new BotPlayer(
      configWith(({ ranked }) => Object.assign(ranked, { startingRating: rating })),
      "level",
    );
    bot.state.record.wins = wins;
    await bot.send({ type: "battle.start" });
    return must(bot.state.battle).rival;
  }
  expect(await levelMet(1000, 500)).toEqual({ kind: "computer", level: 1, rivalId: expect.any(String) });
  expect(await levelMet(1350, 500)).toEqual({ kind: "computer", level: 4, rivalId: expect.any(String) });
  expect(await levelMet(1350, 3)).toEqual({ kind: "computer", level: 2, rivalId: expect.any(String) });
});

test("a player reaches the leaderboard with the last placement battle", async () => {
  const bot = await placed();
  expect(eventsOf(bot.events, "board.scored")).toEqual([
    { type: "board.scored", board: "season.season-1", score: ratingAt(bot) },
  ]);
});

test("a result keeps its ratings when the player's has moved on, and a stored one without them tells only its change", async () => {
  const bot = new BotPlayer(configWith(), "forfeit");
  await bot.send({ type: "battle.start" });
  const figures = () => ratingFigures(bot.state, must(bot.state.battle), bot);
  expect(figures()).toEqual({ before: 1000 });
  const events = await bot.send({ type: "battle.forfeit", battleId: 1 });
  expect(eventsOf(events, "battle.ended")).toMatchObject([{ rated: { rating: 939, change: -61 } }]);
  must(rankedSlice.edit(bot).standing).rating = 1200;
  expect(figures()).toEqual({ before: 1000, change: -61 });
  delete must(bot.state.battle?.result).rated;
  expect(figures()).toEqual({ change: -61 });
  await bot.send({ type: "battle.start", rematch: true });
  expect(figures()).toBeUndefined();
});

test("a new season resets a guest's rating and nothing else, and pays once however the clock moves", async () => {
  const bot = await placed();
  const [before, rating] = [bot.state, ratingAt(bot)];
  bot.now = SECOND_START;
  await bot.send({ type: "ranked.closeSeason" });
  expect(bot.state).toMatchObject({ balance: before.balance + 300, cards: before.cards, record: before.record });
  expect(bot.state.skins.unlocked).toEqual(["steel-laurel"]);
  expect(seasonRatingOf(bot.state, bot)).toMatchObject({ seasonId: "season-2", rating: 1000, played: 0 });
  expect(rankedSlice.read(bot.state).past).toEqual([{ seasonId: "season-1", rating, played: 5 }]);

  bot.now = NOW;
  for (let played = 0; played < 5; played++) await playBattle(bot, "balanced");
  bot.now = SECOND_START;
  await playBattle(bot, "balanced");
  expect(eventsOf(bot.events, "ledger").filter(({ reason }) => reason === "season")).toHaveLength(1);

  const second = seasonRatingOf(bot.state, bot);
  bot.now = NOW;
  await bot.send({ type: "ranked.closeSeason" });
  expect(seasonRatingOf(bot.state, bot)).toEqual(second);
  bot.verify();
});

test("a battle that outlives its season is unrated, and too few battles earn nothing", async () => {
  const bot = new BotPlayer(configWith(withSecondSeason), "late");
  await playBattle(bot, "balanced");
  await bot.send({ type: "battle.start" });
  bot.now = SECOND_START;
  expect(ratingFigures(bot.state, must(bot.state.battle), bot)).toBeUndefined();
  await bot.send({ type: "battle.forfeit", battleId: 2 });
  expect(eventsOf(bot.events, "rating.changed")).toHaveLength(1);
  const [closed] = eventsOf(await bot.send({ type: "ranked.closeSeason" }), "season.closed");
  expect(closed.goods).toEqual({ sns: 0, cards: [] });
});

test("a season's lists go to every placed player, with the skins that the rating reaches", async () => {
  const table = await placed();
  const lists = { gear: [{ gearId: "jade-ring", count: 2 }], skins: ["blossom", "steel-laurel"] };
  Object.assign(table.config.seasons[0], lists);
  table.now = SECOND_START;
  const [closed] = eventsOf(await table.send({ type: "ranked.closeSeason" }), "season.closed");
  expect(closed.goods).toEqual({ sns: 300, cards: [], ...lists });
  expect(table.state).toMatchObject({ gear: { owned: { "jade-ring": 2 } }, skins: { unlocked: lists.skins } });
});

test("a season's skin cannot be bought", async () => {
  const bot = new BotPlayer(configWith(), "skin");
  await expect(bot.send({ type: "skins.unlock", skinId: "star-laurel", price: 0 })).rejects.toThrow("skin_locked");
});

test.each<[string, (config: Config) => unknown, string]>([
  ["same_start", ({ seasons }) => seasons.push({ ...seasons[0], id: "twin" }), "seasons.1.startsAt"],
  ["season_begun", ({ seasons }) => Object.assign(seasons[0], { startsAt: NOW }), "seasons.0.startsAt"],
  ["unknown_id", ({ seasons }) => Object.assign(seasons[0].prizes[0], { skinId: "none" }), "seasons.0.prizes.0.skinId"],
])("publishing refuses a season with %s", (code, edit, path) => {
  const { problems } = checkConfig(configWith(edit), configWith(), NOW);
  expect(problems.map((problem) => [problem.code, problem.path.join(".")])).toEqual([[code, path]]);
});
