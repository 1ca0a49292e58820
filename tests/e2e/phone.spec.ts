import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { MENUS } from "../../components/offline/menus.ts";
import { entriesOf } from "../../lib/client/guest/save.ts";
import { BATTLE_MODES } from "../../lib/game/systems/battle/modes.generated.ts";
import { NOW } from "../support/game.ts";
import { misfitsOnPhones, PHONE_VIEWS } from "./fitting.ts";
import { expect, guestTest as test } from "./fixtures.ts";
import { board, result, type Visit, type Walk, won } from "./walking.ts";

const WALKS: (Required<Walk> & { name: string })[] = [];
for (const file of readdirSync("tests/e2e/walks")) {
  const walk: Walk = (await import(`./walks/${file}`)).default;
  WALKS.push({ name: basename(file, ".ts"), pages: {}, battles: {}, ...walk });
}

async function walkBattles(battles: Required<Walk>["battles"], { page, open, check }: Visit) {
  for (const [mode, begin] of Object.entries(battles)) {
    const table = await begin();
    await open(table);
    await check(mode, page.locator(".play-head .min-h-11 > div").first());
    if (mode === "ranked") expect((await board(page).boundingBox())?.width).toBeGreaterThan(320);
    await open(await won(table));
    await check(`${mode}'s result`, result(page));
  }
}

test("the walks know every page that is played, and every kind of battle", () => {
  const files = readdirSync("app/(game)", { recursive: true, encoding: "utf8" });
  const pages = files.filter((file) => file.endsWith("page.tsx")).map((file) => `/${dirname(file)}`.replace("/.", "/"));
  const known = [...WALKS.flatMap((walk) => Object.keys(walk.pages)), ...MENUS, "/battle", "/backup"];
  const hint = "each needs a walk in tests/e2e/walks";
  expect(
    pages.filter((path) => !known.includes(path)),
    hint,
  ).toEqual([]);
  const battles = WALKS.flatMap((walk) => Object.keys(walk.battles));
  expect([...battles, "live"].sort(), hint).toEqual([...BATTLE_MODES].sort());
});

for (const { name, pages, battles } of WALKS)
  test(`${name}: every playing screen and result fits a phone's browser, in every language`, async ({
    newDevice,
    server,
  }) => {
    const page = await newDevice({ viewport: PHONE_VIEWS[0], hasTouch: true, reducedMotion: "reduce" });
    const faults: string[] = [];
    await page.goto("/api/v1/health");
    const stops = { "/battle": (visit: Visit) => walkBattles(battles, visit), ...pages };
    for (const [path, walk] of Object.entries(stops))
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
        async check(screen, shown, fitting) {
          await shown.waitFor();
          for (const par of await page.getByTestId("par").all()) await par.getByRole("link").waitFor();
          faults.push(...(await misfitsOnPhones(page, fitting)).map((fault) => `${path} ${screen} at ${fault}`));
        },
      });
    expect(faults).toEqual([]);
  });
