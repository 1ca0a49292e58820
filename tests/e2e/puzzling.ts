import type { Page } from "@playwright/test";
import { positionAfter } from "../../lib/game/engine/position.ts";
import type { Puzzle } from "../../lib/game/modes/puzzle/make.ts";

export async function answerPuzzle(page: Page, { setup, answer }: Puzzle, { hand, cell } = answer) {
  const heldBefore = positionAfter(setup).hands[0].slice(0, hand).filter(Boolean).length;
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").nth(heldBefore).click();
  await page.getByRole("group", { name: "Board" }).getByRole("button").nth(cell).click();
}
