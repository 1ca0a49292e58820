import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { WriteSheet } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { sheetOf } from "../../components/admin/sheets/sheet-of.ts";
import { openFile } from "../../lib/client/admin/sheets/file.ts";
import { importTab, likeliestTab } from "../../lib/client/admin/sheets/import-sheet.ts";
import { writeWorkbook } from "../../lib/client/admin/sheets/write-workbook.ts";
import { fileProblems } from "../../lib/i18n/admin/sheets.ts";
import { configWith, must } from "../support/game.ts";
import { outcome, type Section } from "../support/sheets.ts";

const LISTS = Object.entries(configWith()).flatMap(([key, part]) => (Array.isArray(part) ? [key as Section] : []));
const blobOf = (bytes: Uint8Array) => new Blob([new Uint8Array(bytes)]);

async function imported(section: Section, file: Blob, config = configWith()) {
  const opened = await openFile(file);
  if (opened instanceof Uint8Array) throw new Error("Taken for text");
  const sheet = sheetOf(config, section);
  return Array.isArray(opened) ? importTab(sheet, likeliestTab(sheet, opened)) : { problems: [opened] };
}

const read = async (section: Section, ...sheets: WriteSheet[]) =>
  outcome(await imported(section, blobOf(await writeXlsx({ sheets }))));

/** A pack's row with one cell as a spreadsheet program writes it. */
async function withCell(heading: string, xml: string) {
  const rows = [
    ["id", heading],
    ["hero", 1],
  ];
  const files = unzipSync(await writeXlsx({ sheets: [{ name: "Sheet1", rows }] }));
  const path = "xl/worksheets/sheet1.xml";
  files[path] = strToU8(strFromU8(must(files[path])).replace(/<c r="B2".*?<\/c>/, `<c r="B2" ${xml}</c>`));
  return outcome(await imported("packs", blobOf(zipSync(files))));
}

test.each(LISTS)("a workbook of %s changes nothing, and refills the emptied list", async (section) => {
  const config = configWith();
  const file = await writeWorkbook(sheetOf(config, section));
  expect(await imported(section, file)).toEqual({ changes: [] });
  const { changes } = await imported(section, file, { ...config, [section]: [] });
  expect(changes?.map(({ after }) => after)).toEqual(config[section]);
});

test("awkward text survives, and none of it is a formula", async () => {
  const names = ["=SUM(A1)", "'=a", "a;'-b", "007", "1-2", "#N/A", "???", "<a&b>", "_x0041_", "TRUE", "똠 👨‍👩‍👧"];
  const config = configWith(({ cards }) => names.map((en, index) => Object.assign(must(cards[index]).name, { en })));
  const file = await writeWorkbook(sheetOf(config, "cards"));
  expect(Object.values(outcome(await imported("cards", file)))).toEqual(names);
  const files = unzipSync(new Uint8Array(await file.arrayBuffer()));
  expect(strFromU8(must(files["xl/worksheets/sheet1.xml"]))).not.toMatch(/<f[ >]|t="e"/);
});

test.each([
  ["price", "><f>60*2</f><v>120</v>", { "hero.price": 120 }],
  ["gold", "><f>100-99.999</f><v>1.0000000000047748E-3</v>", { "hero.rates.gold": 10 }],
  ["name.en", 't="str"><f>A1</f><v>Winter</v>', { "hero.name.en": "Winter" }],
  ["dailyLimit", 't="str"><f>""</f><v></v>', {}],
  ["dailyLimit", "><f>1+1</f>", [expect.stringContaining("2 | B (dailyLimit) | This formula was saved without")]],
  ["name.en", 't="e"><f>A9</f><v>#N/A</v>', [expect.stringContaining("2 | B (name.en) | “#N/A” is a formula's error")]],
  ["price", "><v>9.5</v>", [expect.stringContaining("“9.5” is not a whole number")]],
])("%s as <c %s", async (heading, xml, expected) => {
  expect(await withCell(heading, xml)).toEqual(expected);
});

test("the reading that Japanese Excel keeps beside a name is no part of it", async () => {
  const files = unzipSync(
    await writeXlsx({
      sheets: [
        {
          name: "a",
          rows: [
            ["id", "name.ja"],
            ["hero", "冬"],
          ],
        },
      ],
    }),
  );
  const strings = strFromU8(must(files["xl/sharedStrings.xml"]));
  files["xl/sharedStrings.xml"] = strToU8(strings.replace("冬</t>", '寒</t><rPh sb="0" eb="1"><t>カン</t></rPh>'));
  expect(outcome(await imported("packs", blobOf(zipSync(files))))).toEqual({ "hero.name.ja": "寒" });
});

test("a format hides no digit, and a percent format is a hundredth", async () => {
  const gold = (value: number, numFmt: string) =>
    read("packs", {
      name: "Sheet1",
      rows: [["id", "gold"], ["bronze"]],
      cells: new Map([["1,1", { value, style: { numFmt } }]]),
    });
  expect(await gold(0.00001, "0.00%")).toEqual({});
  for (const [value, numFmt] of [
    [0.00002, "0%"],
    [0.002, "0.00"],
    [0.002, '0.0"%"'],
  ] as const)
    expect(await gold(value, numFmt)).toEqual({ "bronze.rates.gold": 20 });
  // As a rounded CSV file is, once it has been opened and saved as a workbook.
  expect(await gold(0, "0.00%")).toEqual([expect.stringContaining("rounded by the cell's format")]);
  for (const numFmt of ["General", "0.0000%"]) expect(await gold(0, numFmt)).toEqual({ "bronze.rates.gold": 0 });
});

test("dates and merged cells are refused at the row that the spreadsheet shows", async () => {
  const date = new Date("2026-01-02T00:00Z");
  const rows = [["Winter"], [], ["id", "name.en", "dailyLimit"], ["hero", date, 5], ["bronze", "B", null]];
  const merges = [
    { startRow: 0, endRow: 0, startCol: 0, endCol: 2 },
    { startRow: 3, endRow: 4, startCol: 2, endCol: 2 },
  ];
  expect(await read("packs", { name: "Sheet1", rows, merges })).toEqual([
    expect.stringContaining("4 | B (name.en) | The spreadsheet made a date of this cell: 2026-01-02."),
    expect.stringContaining("5 | C (dailyLimit) | This cell is merged"),
  ]);
  const season = [
    ["id", "startsAt"],
    [must(configWith().seasons[0]).id, date],
  ];
  expect(await read("seasons", { name: "Sheet1", rows: season })).toEqual([expect.stringContaining("with its zone")]);
});

test("of several sheets, the one named after the list is offered, or else the one that fits, and never a hidden one", async () => {
  const priced = (name: string, price: number) => ({
    name,
    rows: [
      ["id", "price"],
      ["hero", price],
    ],
  });
  const notes = { name: "Notes", rows: [["id"], ["x"]] };
  expect(await read("packs", notes, priced("Old", 1), priced("팩과 확률", 2))).toEqual({ "hero.price": 2 });
  expect(await read("packs", notes, { ...priced("packs", 1), hidden: true }, priced("New", 3))).toEqual({
    "hero.price": 3,
  });
});

test("another kind of workbook, a cut one, and one that unpacks past the limit are named", async () => {
  const whole = await writeXlsx({ sheets: [{ name: "a", rows: [["id"]] }] });
  const others = [Buffer.from("d0cf11e0a1b1", "hex"), zipSync({ "content.xml": strToU8("<a/>") }), whole.slice(0, 900)];
  for (const bytes of others) expect(await openFile(blobOf(bytes))).toEqual({ message: fileProblems.workbook });
  const swollen = Buffer.from(zipSync({ a: strToU8("a") }, { level: 0 }));
  swollen.writeUInt32LE(50_000_001, swollen.indexOf("PK\x01\x02") + 24);
  expect(await openFile(blobOf(swollen))).toMatchObject({ message: fileProblems.tooLargeUnpacked });
});
