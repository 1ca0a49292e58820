import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { writeXlsx } from "hucre/xlsx";
import { expectAccessible } from "./accessibility.ts";
import { button, DESKTOP, expect, openAs, test } from "./fixtures.ts";

/** 똠 팩. The first syllable is in CP949 and not in plain EUC-KR. */
const NAME_IN_CP949 = "\x8c\x63 \xc6\xd1";

async function choose(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer });
}

test("an export, edited and saved as CP949 with semicolons, lands in the draft", async ({ server, newDevice }) => {
  const owner = await server.client.owner();
  const draft = async () => (await owner.call("/admin/draft")).body;
  const untouched = await draft();
  const page = await newDevice({ viewport: DESKTOP });
  await openAs(page, owner, "/admin/config/packs");

  const download = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  expect((await download).suggestedFilename()).toBe("snshero-packs.csv");
  const exported = await readFile(await (await download).path());
  expect([...exported.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);

  const workbook = page.waitForEvent("download");
  await button(page, "Export Excel").click();
  expect((await workbook).suggestedFilename()).toBe("snshero-packs.xlsx");

  await button(page, "Import Excel or CSV").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("up to 3 MB");
  await choose(page, "packs.xlsx", await readFile(await (await workbook).path()));
  await expect(dialog).toContainText("nothing to import");
  await expect(dialog.getByLabel("Encoding")).toHaveCount(0);
  const priced = (name: string, price: number) => ({
    name,
    rows: [
      ["id", "price"],
      ["hero", price],
    ],
  });
  await choose(page, "two.xlsx", Buffer.from(await writeXlsx({ sheets: [priced("May", 111), priced("June", 222)] })));
  await expect(dialog.getByRole("table")).toContainText("111 SNS");
  await dialog.getByLabel("Sheet").selectOption("June");
  await expect(dialog.getByRole("table")).toContainText("222 SNS");
  await choose(page, "packs.csv", exported);
  await expect(dialog).toContainText("nothing to import");

  await choose(page, "packs.csv", Buffer.from("id,price\nhero,120\ngold,1.234"));
  await expect(dialog.getByRole("listitem")).toHaveText([/^Row 3, column B \(price\)“1.234” could have decimals/]);
  await expect(button(dialog, "Save to draft")).toHaveCount(0);
  await expectAccessible(page);
  await choose(page, "large.csv", Buffer.alloc(3_000_001, "a"));
  await expect(dialog).toContainText("larger than 3 MB");
  await choose(page, "rates.csv", Buffer.from("id,rates.gold\nhero,2"));
  await expect(dialog).toContainText("The rates add up to 100.5%");
  await choose(
    page,
    "new.csv",
    Buffer.from(exported.toString().replace("hero,Hero Pack,히어로", "winter,Winter,겨울")),
  );
  await expect(dialog.getByRole("row", { name: "한국어" })).toContainText("겨울 팩");
  expect(await draft()).toEqual(untouched);

  // The Hero Pack's row alone, without the Japanese and Chinese names that CP949 cannot hold.
  const [header, hero] = new TextDecoder()
    .decode(exported)
    .split("\r\n")
    .map((row) => row.split(",").toSpliced(3, 2).join(";"));
  const edited = hero?.replace("히어로 팩", NAME_IN_CP949).replace("85.48;13;1.5", "85,23%;13%;1,75%");
  await choose(page, "packs.csv", Buffer.from(`${header}\r\n${edited}\r\n`, "latin1"));
  await expect(dialog).toContainText("Pick another encoding");
  await dialog.getByLabel("Encoding").selectOption({ label: "CP949 (Korean)" });
  await expect(dialog.getByRole("row")).toHaveText([/Before/, /히어로 팩똠 팩/, /85.48%85.23%/, /1.5%1.75%/]);
  await expectAccessible(page);

  await button(dialog, "Save to draft").click();
  await expect(dialog).toHaveCount(0);
  await expect(page.getByText("3 changes in your draft")).toBeVisible();
  expect(await draft()).toEqual({
    revision: untouched.revision + 1,
    changes: [
      { path: ["packs", "hero", "name", "ko"], before: "히어로 팩", after: "똠 팩" },
      { path: ["packs", "hero", "rates", "bronze"], before: 854_800, after: 852_300 },
      { path: ["packs", "hero", "rates", "gold"], before: 15_000, after: 17_500 },
    ],
  });
});
