import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { scenePath } from "../../components/modes/story/paths.ts";
import { MENUS } from "../../components/offline/menus.ts";
import { entriesOf } from "../../lib/client/guest/save.ts";
import type { PlayerState } from "../../lib/game/kernel/definition.ts";
import { MINIGAMES } from "../../lib/game/modes/minigames/games.ts";
import { makePuzzle } from "../../lib/game/modes/puzzle/make.ts";
import { BATTLE_MODES } from "../../lib/game/systems/battle/modes.generated.ts";
import { NICKNAME } from "../../lib/game/systems/profile/nickname.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { keeper } from "../support/heroes.ts";
import { liveOf, meetByInvitation, playMoves } from "../support/live.ts";
import { type Fitting, misfitsOnPhones, PHONE_VIEWS } from "./fitting.ts";
import { button, expect, type Server, signIn, guestTest as test } from "./fixtures.ts";
import { endEarly } from "./minigames/playing.ts";
import { widget } from "./operating.ts";
import { atRpgBoss, BATTLES, champion, debriefed, deployed, lastLifeInSorcery, relicRun, won } from "./phone-states.ts";
import { packPanel } from "./playing.ts";
import { answerPuzzle } from "./puzzling.ts";
import { RICH } from "./saving.ts";

const LONGEST_NAME = "W".repeat(NICKNAME.max);
const MORE = { hasMore: true };

interface Visit {
  page: Page;
  server: Server;
  /** Loads the page with this game. */
  open(game: { state: PlayerState }, keys?: Record<string, string>, query?: string): Promise<void>;
  /** Measures the screen once `shown` is there. */
  check(name: string, shown: Locator, fitting?: Fitting): Promise<void>;
}

const board = (page: Page) => page.getByRole("group", { name: "Board" });
const result = (page: Page) => page.getByTestId("result");

async function minigame({ page, open, check }: Visit) {
  await open(champion());
  await check("before", button(page, "Start"));
  await button(page, "Start").click();
  await check("during", button(page, "Pause"));
  await endEarly(page);
  await check("after", result(page));
}

async function namesInFull({ page, open, check }: Visit) {
  await open({ state: { ...RICH, nickname: LONGEST_NAME } });
  await check("names", page.getByRole("main").getByRole("img").first(), { textOnly: true });
}

const WALKS: Record<string, (visit: Visit) => Promise<void>> = {
  async "/battle"({ page, open, check }) {
    for (const [mode, begin] of Object.entries(BATTLES)) {
      const table = await begin();
      await open(table);
      await check(mode, page.locator(".play-head .min-h-11 > div").first());
      if (mode === "ranked") expect((await board(page).boundingBox())?.width).toBeGreaterThan(320);
      await open(await won(table));
      await check(`${mode}'s result`, result(page));
    }
  },
  async "/review"({ page, open, check }) {
    await open(await won(await BATTLES.ranked()));
    await check("review", board(page), MORE);
  },
  async "/story"({ page, open, check }) {
    const table = champion();
    await open(table, {}, scenePath(table.config.storyChapters[0].id, "opening").replace("/story", ""));
    await check("scene", page.getByTestId("line"));
  },
  async "/puzzle"({ page, open, check }) {
    await open(champion());
    await check("task", board(page));
    await answerPuzzle(page, must(makePuzzle(dayOf({ config: configWith(), now: Date.now() }))));
    await button(page, "Result").click();
    await check("result", result(page));
  },
  async "/relic-run"({ page, open, check }) {
    await open(await relicRun("shop"));
    await check("shop", button(page, /^Buy|gold/).first(), MORE);
    const game = await relicRun("fight");
    await open(game);
    await check("fight", board(page));
    await game.finishFight();
    await open(game);
    await check("spoils", button(page, /^Take/).first(), MORE);
    await game.act("giveUp");
    await open(game);
    await check("ending", result(page), MORE);
  },
  async "/rpg"({ page, open, check }) {
    await open(await atRpgBoss(false));
    await check("map", page.getByTestId("speech"), MORE);
    await page.getByTestId("goal").click();
    await page.getByRole("dialog").waitFor();
    await page.setViewportSize(PHONE_VIEWS[1]);
    await expect(button(page, "Fight")).toBeInViewport({ ratio: 1 });
    await page.setViewportSize(PHONE_VIEWS[0]);
  },
  async "/operations"({ page, open, check }) {
    await open(await deployed());
    await check("field", widget(page, "mission"));
    await open(await debriefed());
    await check("result", page.getByRole("heading", { level: 1 }), MORE);
  },
  async "/shop"({ page, open, check }) {
    // The starting cards are weak here, so that the pull comes with an offer of upgrades.
    await open(keeper());
    await button(packPanel(page, "Hero Pack"), /^Pull ×10 /i).click();
    await check("sealed", button(page, "Skip"));
    await button(page, "Skip").click();
    await check("opened", button(page, "Done"));
  },
  ...Object.fromEntries(["/", "/collection", "/deck"].map((path) => [path, namesInFull])),
  ...Object.fromEntries(MINIGAMES.map((game) => [`/minigames/${game}`, minigame])),
  async "/minigames/sorcery"(visit) {
    await minigame(visit);
    const { table, log } = await lastLifeInSorcery();
    await visit.open(table, { hero_minigame_log_sorcery: JSON.stringify(log) });
    await button(visit.page, "Resume").click();
    await visit.check("last life", button(visit.page, "Fill every place to cast"));
  },
  async "/minigames/slot"({ page, open, check }) {
    await open(champion());
    await check("before", button(page, /^Spin/), MORE);
    await button(page, /^Spin/).click();
    await check("after", result(page), MORE);
  },
  // Last, because it signs in.
  async "/live"({ page, server, check }) {
    const [player, rival] = await Promise.all([server.client.signUp(), server.client.signUp()]);
    await rival.command({ type: "profile.set", nickname: LONGEST_NAME });
    await page.evaluate(() => localStorage.clear());
    await signIn(page, player.email);
    const { id } = await meetByInvitation(player, rival);
    await playMoves(player, rival, 2);
    await page.goto("/live");
    await check("battle", page.getByTestId("clock"));
    await liveOf(rival).forfeit(id);
    await check("result", result(page));
  },
};

test("the walk knows every page that is played, and every kind of battle", () => {
  const files = readdirSync("app/(game)", { recursive: true, encoding: "utf8" });
  const pages = files.filter((file) => file.endsWith("page.tsx")).map((file) => `/${dirname(file)}`.replace("/.", "/"));
  expect(pages.filter((path) => !WALKS[path] && !MENUS.includes(path) && path !== "/backup")).toEqual([]);
  expect([...Object.keys(BATTLES), "live"].sort()).toEqual([...BATTLE_MODES].sort());
});

test("every playing screen and result fits a phone's browser, in every language", async ({ newDevice, server }) => {
  const page = await newDevice({ viewport: PHONE_VIEWS[0], hasTouch: true, reducedMotion: "reduce" });
  const faults: string[] = [];
  await page.goto("/api/v1/health");
  for (const [path, walk] of Object.entries(WALKS))
    await walk({
      page,
      server,
      async open({ state }, keys = {}, query = "") {
        const save = { ...entriesOf(state, NOW), ...keys };
        await page.evaluate((all) => {
          localStorage.clear();
          Object.assign(localStorage, all);
        }, save);
        await page.goto(path + query);
      },
      async check(name, shown, fitting) {
        await shown.waitFor();
        faults.push(...(await misfitsOnPhones(page, fitting)).map((fault) => `${path} ${name} at ${fault}`));
      },
    });
  expect(faults).toEqual([]);
});
