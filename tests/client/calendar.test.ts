import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { daysCovered, weeksOf } from "../../lib/client/admin/calendar.ts";
import { configWith, must } from "../support/game.ts";

const MARCH = Temporal.PlainYearMonth.from("2026-03");

test("a month is whole weeks from Monday, and a day is as long as its time zone makes it", () => {
  const days = weeksOf(MARCH, "America/New_York").flat();
  expect([days[0].date.toString(), days.length]).toEqual(["2026-02-23", 42]);
  const { start, end } = must(days.find(({ date }) => date.toString() === "2026-03-08"));
  expect((end - start) / 3_600_000).toBe(23);
});

test("a banner covers the days of the chosen zone, and not the day at whose start it ends", () => {
  const times = { startsAt: Date.parse("2026-03-03T00:00+09:00"), endsAt: Date.parse("2026-03-06T00:00+09:00") };
  const covered = (zone: string, week: number) =>
    daysCovered({ ...configWith().banners[0], ...times }, weeksOf(MARCH, zone)[week]);
  expect([covered("Asia/Seoul", 1), covered("UTC", 1), covered("UTC", 2)]).toEqual([
    { first: 1, last: 3 },
    { first: 0, last: 3 },
    undefined,
  ]);
});
