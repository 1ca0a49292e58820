import { expect, test } from "vitest";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { checkConfig } from "../../lib/game/publishing/check-config.ts";
import { ratingFigures } from "../../lib/game/systems/rating/figures.ts";
import { afterBattle, standingOf } from "../../lib/game/systems/rating/rating.ts";
import { rankedSlice } from "../../lib/game/systems/rating/state.ts";
import { playBattle, playOut } from "../../scripts/simulate/bot.ts";
import { Table } from "../../scripts/simulate/table.ts";
import { configWith, must, NOW } from "../support/game.ts";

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
  const table = new Table(config, seed);
  for (let played = 0; played < config.ranked.placementBattles; played++) await playBattle(table, "balanced");
  return table;
}

const ratingAt = (table: Table) => must(standingOf(table.state, table)).rating;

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
  const table = new Table(configWith(), "forfeit");
  await table.send({ type: "battle.start" });
  await table.send({ type: "battle.forfeit", battleId: 1 });
  expect([ratingAt(table), table.state.balance]).toEqual([939, 1000]);
  await table.send({ type: "battle.start", rematch: true });
  const outcome = await playOut(table, "balanced");
  expect([ratingAt(table), table.state.balance]).toEqual([939, 1000 + table.config.battle.pay[outcome]]);
});

test("the AI's level follows the tier, up to what the player's wins allow", async () => {
  async function levelMet(rating: number, wins: number) {
    const table = new Table(
      configWith(({ ranked }) => Object.assign(ranked, { startingRating: rating })),
      "level",
    );
    table.state.record.wins = wins;
    await table.send({ type: "battle.start" });
    return must(table.state.battle).rival;
  }
  expect(await levelMet(1000, 500)).toEqual({ kind: "computer", level: 1 });
  expect(await levelMet(1350, 500)).toEqual({ kind: "computer", level: 4 });
  expect(await levelMet(1350, 3)).toEqual({ kind: "computer", level: 2 });
});

test("a player reaches the leaderboard with the last placement battle", async () => {
  const table = await placed();
  expect(eventsOf(table.events, "board.scored")).toEqual([
    { type: "board.scored", board: "season.season-1", score: ratingAt(table) },
  ]);
});

test("a result keeps its ratings when the player's has moved on, and a stored one without them tells only its change", async () => {
  const table = new Table(configWith(), "forfeit");
  await table.send({ type: "battle.start" });
  const figures = () => ratingFigures(table.state, must(table.state.battle), table);
  expect(figures()).toEqual({ before: 1000 });
  const events = await table.send({ type: "battle.forfeit", battleId: 1 });
  expect(eventsOf(events, "battle.ended")).toMatchObject([{ rated: { rating: 939, change: -61 } }]);
  must(rankedSlice.edit(table).standing).rating = 1200;
  expect(figures()).toEqual({ before: 1000, change: -61 });
  delete must(table.state.battle?.result).rated;
  expect(figures()).toEqual({ change: -61 });
  await table.send({ type: "battle.start", rematch: true });
  expect(figures()).toBeUndefined();
});

test("a new season resets a guest's rating and nothing else, and pays once however the clock moves", async () => {
  const table = await placed();
  const [before, rating] = [table.state, ratingAt(table)];
  table.now = SECOND_START;
  await table.send({ type: "ranked.closeSeason" });
  expect(table.state).toMatchObject({ balance: before.balance + 300, cards: before.cards, record: before.record });
  expect(table.state.skins.unlocked).toEqual(["steel-laurel"]);
  expect(standingOf(table.state, table)).toMatchObject({ seasonId: "season-2", rating: 1000, played: 0 });
  expect(rankedSlice.read(table.state).past).toEqual([{ seasonId: "season-1", rating, played: 5 }]);

  table.now = NOW;
  for (let played = 0; played < 5; played++) await playBattle(table, "balanced");
  table.now = SECOND_START;
  await playBattle(table, "balanced");
  expect(eventsOf(table.events, "ledger").filter(({ reason }) => reason === "season")).toHaveLength(1);

  const second = standingOf(table.state, table);
  table.now = NOW;
  await table.send({ type: "ranked.closeSeason" });
  expect(standingOf(table.state, table)).toEqual(second);
  table.verify();
});

test("a battle that outlives its season is unrated, and too few battles earn nothing", async () => {
  const table = new Table(configWith(withSecondSeason), "late");
  await playBattle(table, "balanced");
  await table.send({ type: "battle.start" });
  table.now = SECOND_START;
  expect(ratingFigures(table.state, must(table.state.battle), table)).toBeUndefined();
  await table.send({ type: "battle.forfeit", battleId: 2 });
  expect(eventsOf(table.events, "rating.changed")).toHaveLength(1);
  const [closed] = eventsOf(await table.send({ type: "ranked.closeSeason" }), "season.closed");
  expect(closed.goods).toEqual({ sns: 0, cards: [] });
});

test("a season's skin cannot be bought", async () => {
  const table = new Table(configWith(), "skin");
  await expect(table.send({ type: "skins.unlock", skinId: "star-laurel", price: 0 })).rejects.toThrow("skin_locked");
});

test.each<[string, (config: Config) => unknown, string]>([
  ["same_start", ({ seasons }) => seasons.push({ ...seasons[0], id: "twin" }), "seasons.1.startsAt"],
  ["season_begun", ({ seasons }) => Object.assign(seasons[0], { startsAt: NOW }), "seasons.0.startsAt"],
  ["unknown_id", ({ seasons }) => Object.assign(seasons[0].prizes[0], { skinId: "none" }), "seasons.0.prizes.0.skinId"],
])("publishing refuses a season with %s", (code, edit, path) => {
  const { problems } = checkConfig(configWith(edit), configWith(), NOW);
  expect(problems.map((problem) => [problem.code, problem.path.join(".")])).toEqual([[code, path]]);
});
