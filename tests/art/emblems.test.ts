import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { EMBLEM_SIZE, EMBLEMS } from "../../components/cards/emblems.ts";
import { FactionEmblem } from "../../components/cards/faction-emblem.tsx";
import { ELEMENTS } from "../../lib/game/engine/card.ts";

/** Reads the rectangles of the rendered paths back into rows of pixels. */
function pixelsOf(svg: string): string[] {
  const grid = Array.from({ length: EMBLEM_SIZE }, () => Array<string>(EMBLEM_SIZE).fill("."));
  svg.split("<path").forEach((path, layer) => {
    for (const [, x, y, width] of path.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
      grid[Number(y)]?.fill(layer === 1 ? "#" : "+", Number(x), Number(x) + Number(width));
    }
  });
  return grid.map((row) => row.join(""));
}

test.each(ELEMENTS)("the %s emblem is drawn pixel for pixel, and hidden from screen readers", (faction) => {
  const svg = renderToStaticMarkup(createElement(FactionEmblem, { faction, className: "size-4" }));
  expect(pixelsOf(svg)).toEqual(EMBLEMS[faction]);
  expect(svg).toContain('aria-hidden="true"');
});

test("no two factions share an emblem", () => {
  expect(new Set(ELEMENTS.map((faction) => EMBLEMS[faction].join(""))).size).toBe(ELEMENTS.length);
});
