import type { Page } from "@playwright/test";
import { positionAfter } from "../../lib/game/engine/position.ts";
import type { Puzzle } from "../../lib/game/modes/puzzle/make.ts";

type Answerable = Pick<Puzzle, "setup" | "answer">;

/** Picks up the move's card, and gives its square. */
export async function pickUpFor(page: Page, { setup, answer }: Answerable, { hand, cell } = answer) {
  const heldBefore = positionAfter(setup).hands[0].slice(0, hand).filter(Boolean).length;
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").nth(heldBefore).click();
  return page.getByRole("group", { name: "Board" }).getByRole("button").nth(cell);
}

export async function answerPuzzle(page: Page, puzzle: Answerable, move = puzzle.answer) {
  await (await pickUpFor(page, puzzle, move)).click();
}
