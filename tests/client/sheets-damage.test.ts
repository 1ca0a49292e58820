import { expect, test } from "vitest";
import { sheetOf } from "../../components/admin/sheets/sheet-of.ts";
import { exportSheet } from "../../lib/client/admin/sheets/export-sheet.ts";
import { checkConfig } from "../../lib/game/publishing/check-config.ts";
import { configWith, must, NOW, packOf } from "../support/game.ts";
import { importText, outcome } from "../support/sheets.ts";

const rename = (text: string) => outcome(importText("cards", `id;name.en\n12;${text}`));
const rates = (cells: string, id = "bronze", config = configWith()) =>
  outcome(importText("packs", `id;bronze;silver;gold\n${id};${cells}`, config));

test.each(
  Object.entries({
    "is a formula's error": [
      ..."#N/A #REF! #NAME? #DIV/0! #VALUE! #NUM! #NULL! #SPILL! #CALC! #ERROR! #GETTING_DATA #BLOCKED!".split(" "),
      ..."#NV #BEZUG! #ÜBERLAUF! #N/D #N/B #¡VALOR! #¿NOMBRE? #Н/Д #ЗНАЧ! #YOK #スピル! #분산! #溢出!".split(" "),
      ...["Err:502", "Loading..."],
    ],
    "does not fit its cell": ["##", "########"],
    "in place of letters": ["?", "????", "??? ??", "Pok?mon", "火焰??", "炎の?", "? Fox"],
    "has no letter": ["0", "---", "\u2800", "\u3164"],
  }).flatMap(([why, texts]) => texts.map((text) => [text, why])),
)("the name %s is refused at its cell, unless an apostrophe says that it is meant", (text = "", why = "") => {
  expect(rename(text)).toEqual([expect.stringMatching(new RegExp(`^2 \\| B \\(name.en\\) \\| .*${why}`))]);
  expect(rename(`'${text}`)).toEqual({ "12.name.en": text });
});

test.each(["#1 Fan", "#Hero", "Who? Me?", "뭐?", "何？", "1984", "🔥", "'Tis"])("%s is a name", (text) => {
  expect(rename(text)).toEqual({ "12.name.en": text });
});

test("any text column is watched, in new entries too", () => {
  const header = "id,en,ko,ja,zh,slot,bonus";
  expect(outcome(importText("gear", `${header}\nnew,Ring,???,\ufffd,#N/A,ring,1`))).toEqual(
    ["C (ko)", "D (ja)", "E (zh)"].map((column) => expect.stringContaining(`2 | ${column} |`)),
  );
  expect(outcome(importText("cards", "id,lore.ja\n1,#REF!"))).toEqual([expect.stringContaining("formula's error")]);
});

test("a stored name that an import would refuse still exports, imports and publishes", () => {
  const config = configWith(({ cards }) =>
    Object.assign(must(cards[0]).name, { en: "#N/A", ko: "????", ja: "\u2800" }),
  );
  expect(importText("cards", exportSheet(sheetOf(config, "cards")), config)).toEqual({ changes: [] });
  expect(importText("cards", "id,name.en,name.ko\n1,#N/A,????", config)).toEqual({ changes: [] });
  expect(checkConfig(config, configWith(), NOW).problems).toEqual([]);
});

test.each([
  ["99.90%;0.10%;0.00%", "B", "D"],
  ["99,90;0,10;0,00", "B", "D"],
  ["99.9;0.1;0", "B", "D"],
  ["100%;0%;0%", "B", "C", "D"],
  ["99.80;0.20;0.00", "D"],
  ["9.99E+01;1.00E-01;1.00E-03", "B"],
])("the rates %s are the present ones, rounded", (cells, ...columns) => {
  expect(rates(cells)).toEqual(
    columns.map((column) => expect.stringMatching(new RegExp(`^2 \\| ${column} .* rounded by the cell's format`))),
  );
});

test("the message has the value that would be lost, and how to mean the change", () => {
  expect(rates("99.899;0.1;0.00")).toEqual([expect.stringMatching(/“0.00” looks like the present 0.001%.* 0.0000$/)]);
  expect(rates("99.9000;0.1;0.0000")).toEqual({ "bronze.rates.bronze": 999_000, "bronze.rates.gold": 0 });
});

test("a real edit passes, even if one of its numbers is the old one rounded", () => {
  expect(rates("84.98;13;2", "hero")).toEqual({ "hero.rates.bronze": 849_800, "hero.rates.gold": 20_000 });
  expect(rates("85.48%;13.00%;1.50%", "hero")).toEqual({});
});

test("a whole number that the scientific format rounded is refused too", () => {
  const config = configWith((edited) => Object.assign(packOf(edited, "hero"), { price: 1234 }));
  const price = (text: string) => outcome(importText("packs", `id,price\nhero,${text}`, config));
  expect(price("1.23E+03")).toEqual([expect.stringContaining("the present 1234")]);
  expect(price("1230")).toEqual({ "hero.price": 1230 });
});

test("a relic's gold reads by the currency's name", () => {
  const { id } = must(configWith().relics.find(({ effect }) => effect !== "gold"));
  for (const word of ["金币", "黄金", "Gold"])
    expect(outcome(importText("relics", `id,effect\n${id},${word}`))).toEqual({ [`${id}.effect`]: "gold" });
});
