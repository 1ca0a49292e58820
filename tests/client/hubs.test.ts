import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { showingFor } from "../../components/hubs/reveal.ts";
import { TILE_PROGRESS } from "../../components/hubs/tile-progress.generated.ts";
import { TILES } from "../../components/hubs/tiles.generated.ts";
import { ALL_TILES } from "../../components/hubs/tiles.ts";
import { suggestionFor } from "../../components/lobby/suggest.ts";
import { BotPlayer } from "../../lib/bots/bot-player.ts";
import { LOCALES } from "../../lib/game/kernel/locale.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { offeredSteps } from "../../lib/game/systems/journey/status.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { frameMessages } from "../../lib/i18n/shell/frame.ts";
import { hubMessages } from "../../lib/i18n/shell/hubs.ts";
import { lobbyMessages } from "../../lib/i18n/shell/lobby.ts";
import { translate } from "../../lib/i18n/translate.ts";
import { sampleDrill } from "../support/drills.ts";
import { configWith } from "../support/game.ts";

const config = configWith();
const t = (message, params) => translate(message, "en", params);
const newcomer = () => new BotPlayer(config, "hubs");
const gameOf = ({ state, now }: BotPlayer) => ({ player: state, config, now });

/** They share a run of letters that makes up two thirds of the shorter one. */
function lookAlike(...names: string[]) {
  const [short, long] = names.map((name) => name.toLowerCase().replaceAll(" ", "")).sort((a, b) => a.length - b.length);
  const run = Math.ceil((short.length * 2) / 3);
  return [...short.slice(run - 1)].some((_, from) => long.includes(short.slice(from, from + run)));
}

test("no two entries of the menus have names that look alike, in any language", () => {
  expect([lookAlike("Ranked", "Ranking"), lookAlike("Story", "History"), lookAlike("랭킹", "랭킹 대전")]).not.toContain(
    false,
  );
  const { lobby, arena, cardShop, adventure, settings, account, inbox } = frameMessages;
  const buttons = [
    lobby,
    arena,
    cardShop,
    adventure,
    settings,
    account,
    inbox,
    lobbyMessages.start,
    lobbyMessages.goals,
  ];
  const pairs = LOCALES.flatMap((locale) => {
    const names = [...buttons, ...ALL_TILES.map(({ name }) => name)].map((name) => name[locale]);
    return names.flatMap((name, index) => names.slice(0, index).map((other) => [name, other]));
  });
  expect(pairs.filter((pair) => lookAlike(...pair))).toEqual([]);
});

test("every entry leads to a page", () => {
  expect(ALL_TILES.filter(({ href }) => !existsSync(`app/(game)${href}/page.tsx`))).toEqual([]);
});

test("every mode's entry says how far the player has come", () => {
  const bot = newcomer();
  bot.state.modes.tower = { climbed: 11, best: 11, paid: 11, bout: null };
  const lines = Object.fromEntries(TILES.map(({ href }) => [href, TILE_PROGRESS[href](gameOf(bot), t).text]));
  expect(Object.values(lines).filter((text) => /^$|[{}]|undefined|NaN/.test(text))).toEqual([]);
  expect(lines).toMatchObject({
    "/story": "Chapter 1 · 0 stars",
    "/tower": `Floor 12 of ${config.towerFloors.length}`,
  });
});

test("a mode that staff have closed says so in its entry", () => {
  const closed = configWith((rules) => {
    for (const section of Object.values(rules)) if (Object(section).open) Object.assign(section, { open: false });
  });
  const game = { ...gameOf(newcomer()), config: closed };
  const open = TILES.filter(({ href }) => TILE_PROGRESS[href](game, t).text !== t(hubMessages.closed));
  expect(open.map(({ href }) => href)).toEqual(["/ranking", "/practice", "/duo"]);
});

test("a page is hidden until its step, and then new until it is opened", () => {
  const { state } = newcomer();
  const showing = (opened: string[] = []) => showingFor(state, config, opened)("/tower");
  expect([showing(), showing(["tower"])]).toEqual(["hidden", "known"]);
  const steps = Object.fromEntries(offeredSteps(config).map(({ id }) => [id, "claimed"]));
  state.modes.journey = { steps, faction: null, hasPrize: false };
  expect([showing(), showing(["tower"])]).toEqual(["new", "known"]);
});

test("what was played on another device is listed, and so is everything once the switch is on", async () => {
  const bot = newcomer();
  const hidden = () =>
    ALL_TILES.map(({ href }) => href).filter((href) => showingFor(bot.state, config, [])(href) === "hidden");
  expect(hidden()).toContain("/relic-run");
  await bot.send({ type: "relicRun.start", step: 0 });
  expect(hidden()).not.toContain("/relic-run");
  await bot.send({ type: "menus.showAll", on: true });
  expect(hidden()).toEqual([]);
});

test("drills that came unasked do not list the coach, and are suggested on their day and every third one after", async () => {
  const bot = newcomer();
  await bot.send({ type: "coach.collect", codes: [sampleDrill("unasked").code] });
  expect(showingFor(bot.state, config, [])("/coach")).toBe("hidden");
  const suggested = (days: number, more = {}) =>
    suggestionFor({ player: { ...bot.state, ...more }, config, now: bot.now + days * DAY_MS }, t).href;
  expect([0, 1, 2, 3].map((days) => suggested(days))).toEqual(["/coach", "/story", "/story", "/coach"]);
  expect(suggested(0, { seatedUntil: bot.now + 1 })).toBe("/story");
});

test("after the journey, the lobby suggests what is left to do", async () => {
  const bot = newcomer();
  const suggested = () => suggestionFor(gameOf(bot), t).href;
  expect(suggested()).toBe("/story");
  bot.state.modes.story = { cleared: config.storyChapters.map(({ id }) => id), won: {}, bout: null };
  expect(suggested()).toBe("/puzzle");
  bot.state.modes.puzzle = { days: [{ day: dayOf(bot), tries: 1, streak: 1 }], best: 1 };
  expect(suggested()).toBe("/raid");
  await bot.send({ type: "practice.start", level: 1 });
  expect(suggested()).toBe("/battle");
});
