import { expect, test } from "vitest";
import { columnsOf, SECTION_NAMES } from "../../components/admin/editor/sections.ts";
import { MENU } from "../../components/admin/shell/menu.ts";
import { narrow } from "../../lib/client/admin/narrow.ts";
import { placeEntry } from "../../lib/client/admin/placement.ts";
import { hasFixedLength, shapeAt } from "../../lib/client/admin/shape.ts";
import { readWallClock, writeWallClock } from "../../lib/client/admin/time-zone.ts";
import { readInteger, readPercent } from "../../lib/client/admin/typed-numbers.ts";
import { checkConfig } from "../../lib/game/publishing/check-config.ts";
import { diff } from "../../lib/game/publishing/diff.ts";
import { configWith, must, NOW } from "../support/game.ts";

test("a field's control follows from its schema", () => {
  expect(shapeAt(["packs", 0, "rates", "gold"])).toMatchObject({ type: "number", kind: "ppm" });
  expect(shapeAt(["banners", 0, "endsAt"])).toMatchObject({ kind: "instant", absent: { value: null } });
  expect(shapeAt(["cards", 0, "stats"])).toMatchObject({ type: "list", kind: "sides", min: 4, max: 4 });
  expect(shapeAt(["cards", 0, "id"])?.kind).toBeUndefined();
});

test("percentages are read exactly, however they are typed", () => {
  const typed = ["1.5", "1,5", " 1.5 %", "１．５", "1.500000", "99.899", "0.0001", ".5", "100"];
  expect(typed.map(readPercent)).toEqual([15_000, 15_000, 15_000, 15_000, 15_000, 998_990, 1, 5000, 1_000_000]);
  for (const text of ["", "%", ".", "0.00001", "-1", "1e2", "1.2.3", "half"]) expect(readPercent(text)).toBeNaN();
});

test("whole numbers may have their thousands grouped, and nothing is rounded", () => {
  expect(["1000", "1,000", "1 000", "-60"].map(readInteger)).toEqual([1000, 1000, 1000, -60]);
  for (const text of ["", "1.5", "1,5", "1.000", "0,100", "12abc"]) expect(readInteger(text)).toBeNaN();
});

test("a time is read in the named zone, and one that a clock change skips is refused", () => {
  expect(readWallClock("2026-06-01T09:00", "Asia/Seoul")).toBe(Date.UTC(2026, 5, 1));
  expect(writeWallClock(Date.UTC(2026, 5, 1), "America/New_York")).toBe("2026-05-31T20:00");
  expect(readWallClock("2026-03-08T02:30", "America/New_York")).toBeNaN();
});

test("an entry that is opened keeps its place, so an ordered list shows no false problem", () => {
  const config = configWith();
  const [first] = config.rpgChapters;
  const { list, index } = placeEntry(config.rpgChapters, first, { ...first });
  expect(index).toBe(0);
  expect(checkConfig({ ...config, rpgChapters: list }, config, NOW).problems).toEqual([]);
  expect(placeEntry([{ id: 1 }], undefined, { id: 1 })).toEqual({ list: [{ id: 1 }, { id: 1 }], index: 1 });
});

test("only Kadan's ten chapters can be neither added to nor removed", () => {
  expect(Object.keys(configWith()).filter(hasFixedLength)).toEqual(["rpgChapters"]);
});

test("every table says which entry a row is", () => {
  const firstColumns = SECTION_NAMES.flatMap((section) => columnsOf(section)?.[0] ?? []);
  expect(new Set(firstColumns)).toEqual(new Set(["id", "name", "title"]));
});

test("the menu leads to every section once", () => {
  const sections = MENU.flatMap(({ pages }) => pages.flatMap(({ href }) => href.split("/config/")[1] ?? []));
  expect(sections.toSorted()).toEqual(SECTION_NAMES.toSorted());
});

test("a change to a chapter's fights is shown as the field or the fight that differs", () => {
  const chapter = must(configWith().storyChapters[0]);
  const fights = chapter.chapterFights;
  const second = must(fights[1]);
  const shown = (chapterFights: object[]) => diff(chapter, { ...chapter, chapterFights }).flatMap(narrow);
  expect(shown(fights.with(1, { ...second, sns: 999 }))).toEqual([
    { path: ["chapterFights", 1, "sns"], before: second.sns, after: 999 },
  ]);
  expect(shown(fights.toSpliced(1, 1))).toEqual([{ path: ["chapterFights", 1], before: second }]);
  expect(shown(fights.toSpliced(1, 0, second))).toEqual([{ path: ["chapterFights", 2], after: second }]);
  const sides = { path: ["stats"], before: [1, 2, 3, 4], after: [1, 2, 3, 5] };
  expect(narrow(sides)).toEqual([sides]);
});
