import { describe, expect, test, vi } from "vitest";
import { sheetOf } from "../../components/admin/sheets/sheet-of.ts";
import { type Encoding, MAX_MEGABYTES, openFile } from "../../lib/client/admin/sheets/file.ts";
import { importSheet } from "../../lib/client/admin/sheets/import-sheet.ts";
import { readInteger } from "../../lib/client/admin/typed-numbers.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { fileProblems } from "../../lib/i18n/admin/sheets.ts";
import { configWith } from "../support/game.ts";
import { importText, outcome, type Section } from "../support/sheets.ts";

const read = (section: Section, text: string) => outcome(importText(section, text));
const readRaw = (bytes: Uint8Array, encoding: Encoding) =>
  outcome(importSheet(sheetOf(configWith(), "packs"), bytes, encoding));

describe("a file as spreadsheets and people save it", () => {
  const HEADER = "id,name.ko,price,rates.bronze (%),rates.gold (%),guarantee,retired";
  const ROW = "hero,영웅 팩,1200,85.23,1.75,platinum,TRUE";
  const CLEAN = `${HEADER}\n${ROW}\n`;
  const SEMICOLONS = CLEAN.replaceAll(",", ";");

  test.each(
    Object.entries({
      clean: CLEAN,
      "byte order mark": `\ufeff${CLEAN}`,
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      CR: CLEAN.replaceAll("\n", "\r"),
      semicolons: SEMICOLONS,
      tabs: CLEAN.replaceAll(",", "\t"),
      "sep= line": `sep=;\r\n${SEMICOLONS}`,
      "decimal commas": SEMICOLONS.replace("85.23;1.75", "85,23;1,75"),
      "quoted decimal commas": CLEAN.replace("85.23,1.75", '"85,23","1,75"'),
      "percent signs": CLEAN.replace("85.23,1.75", "85.23%,1.7500 %"),
      "grouped thousands": CLEAN.replace("1200", '"1,200"'),
      "a price with decimals and its unit": CLEAN.replace("1200", "1\u202f200.00 SNS"),
      "scientific format": CLEAN.replace("1200,85.23", "1.2E+03,8.523E+01"),
      "title rows": `Winter prices; by ID\nID,2026,,,,,\n\n${CLEAN}`,
      "empty rows": `\n${HEADER}\n,,,,,,\n \n${ROW}\n\n,,\n`,
      "trailing empty columns": CLEAN.replaceAll("\n", ",,\n"),
      "a trailing delimiter on the rows alone": `${HEADER}\n${ROW},`,
      "other order and spelling":
        "Retired,GUARANTEE,Rates Gold,rates_bronze,Price (SNS),Name (ko), ID\ntrue,Platinum,1.75,85.23,1200,영웅 팩,Hero",
      "padded cells": CLEAN.replaceAll(",", " ,\u00a0"),
      "padded quotes": `${HEADER}\n${ROW.replace(/[^,]+/g, ' "$&" ')}`,
      NFD: CLEAN.normalize("NFD"),
      "full-width digits": CLEAN.replace("1200", "１２００"),
      Korean: "ID,이름 › 한국어,가격,확률 › 브론즈,골드,확정 등급,종료됨\nhero,영웅 팩,1200,85.23,1.75,플래티넘,예",
      Japanese:
        "ID,名前（한국어）,価格,ブロンズ,ゴールド,確定レア度,提供終了\nhero,영웅 팩,1200,85.23,1.75,プラチナ,はい",
      Chinese: "ID,名称 ko,价格,概率 青铜,概率 黄金,保底稀有度,已下架\nhero,영웅 팩,1200,85.23,1.75,铂金,是",
    }),
  )("%s", (_, text) => {
    expect(read("packs", text)).toEqual({
      "hero.name.ko": "영웅 팩",
      "hero.price": 1200,
      "hero.rates.bronze": 852_300,
      "hero.rates.gold": 17_500,
      "hero.guarantee": "platinum",
      "hero.retired": true,
    });
  });
});

test.each([
  ["euc-kr", "c6d1", "팩"],
  ["shift_jis", "83708362834e", "パック"],
  ["gb18030", "bfa8b0fc", "卡包"],
  ["windows-1252", "436166e9", "Café"],
] as const)("%s is read when it is picked, and refused as UTF-8", (encoding, hex, name) => {
  const bytes = Buffer.concat([Buffer.from("id,name.en\nhero,"), Buffer.from(hex, "hex")]);
  expect(readRaw(bytes, encoding)).toEqual({ "hero.name.en": name });
  expect(readRaw(bytes, "utf-8")).toEqual([fileProblems.wrongEncoding.en]);
});

test("Excel's Unicode text is UTF-16 with tabs", () => {
  const text = "id\tprice\r\nhero\t5\r\n";
  expect(readRaw(Buffer.from(`\ufeff${text}`, "utf16le"), "utf-16")).toEqual({ "hero.price": 5 });
  expect(readRaw(Buffer.from(text, "utf16le"), "utf-8")).toEqual([fileProblems.wrongEncoding.en]);
});

test("a file past the limit is not read", async () => {
  const limit = MAX_MEGABYTES * 1_000_000;
  expect(await openFile(new Blob([new Uint8Array(limit)]))).toHaveLength(limit);
  const large = new Blob([new Uint8Array(limit + 1)]);
  const reading = vi.spyOn(large, "arrayBuffer");
  expect(await openFile(large)).toMatchObject({ message: fileProblems.tooLarge });
  expect(reading).not.toHaveBeenCalled();
});

test("whole numbers may have zero decimals and any grouping that means one thing", () => {
  const typed = ["1000.00", "1000,0", "1,000.00", "1.000,00", "1'000", "+1000", "1.000.000"];
  expect(typed.map(readInteger)).toEqual([1000, 1000, 1000, 1000, 1000, 1000, 1_000_000]);
  for (const text of ["1.000", "1000,000", "1,000,00", "1,000.000", "10.01"]) expect(readInteger(text)).toBeNaN();
});

test("a new id is added, with defaults for what is optional", () => {
  const header = "id,name.en,name.ko,name.ja,name.zh,Faction,rarity,level,Top,Right,Bottom,Left,ability.type";
  expect(read("cards", `${header}\n111,a,b,c,d,Dragon,gold,10,1,2,3,4,time warp`)).toEqual({
    111: {
      id: 111,
      name: { en: "a", ko: "b", ja: "c", zh: "d" },
      element: "dragon",
      rarity: "gold",
      level: 10,
      stats: [1, 2, 3, 4],
      ability: { type: "TIME_WARP", value: 1 },
      retired: false,
    },
  });
});

test("empty cells clear an optional part, and one side changes alone", () => {
  expect(read("packs", "id,dailyLimit\nbronze,\nhero,5")).toEqual({ "bronze.dailyLimit": null, "hero.dailyLimit": 5 });
  expect(read("cards", "id,ability.type,ability.value,stats.left\n1,,,9")).toStrictEqual({
    "1.stats": [1, 4, 1, 9],
    "1.ability": undefined,
  });
});

test("small percentages are not taken for fractions", () => {
  expect(read("packs", "id,silver,gold\nbronze,0.099,0.002")).toEqual({
    "bronze.rates.silver": 990,
    "bronze.rates.gold": 20,
  });
});

test.each<[Section, string, ...string[]]>([
  ["packs", "id,price\nhero,1.234", "2 | B (price) | “1.234” could have decimals or thousands"],
  ["packs", "id;price;gold\nhero;100,000;1,5", "2 | B (price) | “100,000” could have decimals or thousands"],
  ["packs", "id,price\nhero,#DIV/0!\ngold,9.5", "2 | B (price) | “#DIV/0!” is not", "3 | B (price) | “9.5” is not"],
  ["packs", "id,bronze,silver,gold\nbronze,0.99899,0.001,0.00001", "2 | B (bronze) | This row's rates look like"],
  ["packs", "id,bronze,gold\nhero,0.85,0.0198", "2 | B (bronze) | This row's rates look like"],
  ["packs", "id,gold,pity\nhero,101,0", "2 | B (gold) | At most 100%.", "2 | C (pity) | At least 1."],
  ["packs", "id,gold\nhero,0.00001", "2 | B (gold) | “0.00001” is not a percentage"],
  ["packs", "id,price\nhero,1\n\nHERO,2", "4 | A (id) | “HERO” is also the ID of row 2."],
  ["packs", "id,price,가격\nhero,1,1", "1 | C (가격) | This repeats column B."],
  ["packs", "id,Remarks,price\nhero,a,x", "1 | B (Remarks) | This list has no such", "2 | C (price) | “x” is not"],
  [
    "cards",
    "id,한국어\n1,a",
    "1 | B (한국어) | This heading could mean several columns. Use one of: name.ko, lore.ko.",
  ],
  ["packs", "id,price,pity\nhero,1\ngold,1,000,5", "2 | The header has 3 cells", "3 | The header has 3 cells"],
  ["packs", "id,gold,dailyLimit\nhero,1,5,\ngold,1,", "2 | The header has 3 cells and this row has 4."],
  ["packs", "id,,price\nhero,note,1", "2 | B | This cell is filled"],
  ["packs", 'id,name.en\nhero,a\ngold,"b\nsilver,c', "3 | A quotation mark"],
  ["packs", 'id,"price\nhero,1', "1 | A quotation mark"],
  [
    "packs",
    'sep=,\n"Two\nlines"\n\nid,name.en\nhero,"a\nb"\ngold,',
    "4 | B (name.en) | Keep",
    "5 | B (name.en) | This",
  ],
  ["packs", "gold,5\nid,price\nhero,1", "1 | This looks like an entry"],
  ["packs", "id,retired,guarantee\nhero,-1,tin", "2 | C (guarantee) | “tin” is not one", "2 | B (retired) | “-1” is"],
  ["packs", "id,retired\nhero,", "2 | B (retired) | This cell cannot be empty."],
  ["cards", "id,name.zh\n1,阿??里斯", "2 | B (name.zh) | “阿??里斯” lost characters"],
  ["cards", `id,name.en\n1,${"a".repeat(41)}`, "2 | B (name.en) | At most 40 characters."],
  ["cards", "id,ability.type,ability.value\n1,,1", "2 | B (ability.type) | This cell cannot be empty."],
  ["gear", "id,en,ko,ja,zh,slot\nnew,a,b,c,d,ring", "2 | bonus | What this row adds needs this column"],
  ["gear", "id,en,ko,ja,zh,slot,bonus\nconstructor,a,b,c,d,ring,1", "2 | A (id) | “constructor” cannot be an ID."],
  ["gear", "id,en,ko,ja,zh,slot,bonus\n,a,b,c,d,ring,1", "2 | A (id) | This cell cannot be empty."],
  ["packs", "name.en,price\na,1", "None of the first 50 rows"],
  ["packs", "id,price\n", "1 | There are no rows"],
  ["packs", "\ufeff\r\n", "The file is empty."],
])("%s: %j is refused", (section, text, ...starts) => {
  expect(read(section, text)).toEqual(starts.map((start) => expect.stringContaining(start)));
});

test("a header has a limit, which empty columns do not count toward", () => {
  expect(read("packs", `id${",x".repeat(500)}`)).toEqual(["1 | The header has more than 500 columns."]);
  expect(read("packs", `id,price${",".repeat(16_382)}\nhero,5`)).toEqual({ "hero.price": 5 });
});

test("a list cannot be taken past its limit", () => {
  const header = "id,en,ko,ja,zh,price,tenPrice,bronze,silver,gold,platinum,diamond,legendary,pity,guarantee";
  const adding = (count: number) =>
    read("packs", [header, ...range(count).map((index) => `p${index},a,b,c,d,1,9,100,0,0,0,0,0,9,gold`)].join("\n"));
  const room = 50 - configWith().packs.length;
  expect(Object.keys(adding(room))).toHaveLength(room);
  for (const count of [room + 1, 5000]) expect(adding(count)).toEqual(["This list holds at most 50 entries."]);
});
