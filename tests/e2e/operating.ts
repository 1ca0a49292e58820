import type { Page } from "@playwright/test";
import { openField } from "../../lib/game/modes/operations/field/field.ts";
import { TILE } from "../../lib/game/modes/operations/field/geometry.ts";
import { type RoomKind, stepsFrom } from "../../lib/game/modes/operations/field/rooms.ts";
import { operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { must } from "../support/game.ts";
import { pass } from "./clock.ts";
import { expect } from "./fixtures.ts";
import { storedState } from "./saving.ts";

export const widget = (page: Page, name: string) => page.locator(`[data-hud="${name}"]`);

export async function hold(page: Page, key: string, milliseconds: number) {
  await page.keyboard.down(key);
  await pass(page, milliseconds);
  await page.keyboard.up(key);
}

export async function roomsOf(page: Page) {
  return openField(must(operationsSlice.read(await storedState(page)).current).setup).terrain.rooms;
}

/** In tiles, from the minimap. */
export function heroOn(page: Page) {
  return widget(page, "map")
    .locator("circle")
    .evaluate((dot: SVGCircleElement) => ({ x: dot.cx.baseVal.value, y: dot.cy.baseVal.value }));
}

/** Walks to a room by the keys. In a fight it stands and fires, and `choose` answers each offer. */
export async function secure(page: Page, kind: RoomKind, choose: () => Promise<void>) {
  const rooms = await roomsOf(page);
  const steps = stepsFrom(
    rooms,
    rooms.findIndex((room) => room.kind === kind),
  );
  let hero = await heroOn(page);
  const gapTo = (room: number) => ({
    x: rooms[room].centre.x / TILE - hero.x,
    y: rooms[room].centre.y / TILE - hero.y,
  });
  let next = rooms.findIndex((_, room) => Math.hypot(gapTo(room).x, gapTo(room).y) < 2);
  for (;;) {
    await pass(page, 100);
    hero = await heroOn(page);
    const { x, y } = gapTo(next);
    const [gap, keys] = Math.abs(x) > Math.abs(y) ? [x, ["KeyA", "KeyD"]] : [y, ["KeyW", "KeyS"]];
    if (await page.getByRole("dialog").count()) await choose();
    else if (Math.abs(gap) > 0.5) await hold(page, keys[Number(gap > 0)], Math.ceil(Math.abs(gap) * 160));
    else if (
      await widget(page, "mission")
        .getByText(/Sealed|Miniboss/)
        .count()
    )
      await pass(page, 250);
    else if (steps[next] === 0) return;
    else next = must(rooms[next].links.find((link) => steps[link] < steps[next]));
  }
}

/** Every widget is on the screen and clear of the others. Gives the share of the screen that those which stay cover. */
export async function expectTidyHud(page: Page) {
  const { width, height } = must(page.viewportSize());
  const boxes = await page
    .locator("[data-hud]:visible")
    .evaluateAll((all) =>
      all.map((each) => ({ name: (each as HTMLElement).dataset.hud, ...each.getBoundingClientRect().toJSON() })),
    );
  expect(
    boxes.filter(({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height),
  ).toEqual([]);
  const overlaps = boxes.flatMap((a, index) =>
    boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.name} and ${b.name} at ${width}`),
  );
  expect(overlaps).toEqual([]);
  const lasting = boxes.filter(({ name }) => !["prompt", "armour", "weapon"].includes(name));
  return lasting.reduce((area, box) => area + box.width * box.height, 0) / (width * height);
}
