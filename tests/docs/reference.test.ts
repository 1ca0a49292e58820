import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandsPage } from "../../scripts/reference/commands-page.ts";
import { docComments } from "../../scripts/reference/doc-comments.ts";
import { REFERENCE_PAGES } from "../../scripts/reference/pages.ts";

test.each(Object.entries(REFERENCE_PAGES))("%s is what the sources give", async (file, page) => {
  expect(readFileSync(file, "utf8"), "Run `npm run docs:reference`").toBe(await page());
});

test("a command without a summary fails", async () => {
  const summaries = docComments("lib/game");
  summaries.delete("shop.pull");
  await expect(commandsPage(summaries)).rejects.toThrow("shop.pull has no summary");
});
