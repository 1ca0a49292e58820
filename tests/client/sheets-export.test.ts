import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { sheetOf } from "../../components/admin/sheets/sheet-of.ts";
import { exportSheet } from "../../lib/client/admin/sheets/export-sheet.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { line } from "../../lib/game/kernel/schema.ts";
import { configSchema } from "../../lib/game/play/config.ts";
import { configWith, must } from "../support/game.ts";
import { importText, outcome, type Section } from "../support/sheets.ts";

const LISTS = Object.entries(configWith()).flatMap(([key, part]) => (Array.isArray(part) ? [key as Section] : []));
const exported = (section: Section, config = configWith()) => exportSheet(sheetOf(config, section));

test("a sheet has a byte order mark, CRLF, percentages, and a column for each language and side", () => {
  expect(exported("packs").split("\r\n").slice(0, 2)).toEqual([
    "\ufeffid,name.en,name.ko,name.ja,name.zh,price,tenPrice,rates.bronze (%),rates.silver (%),rates.gold (%),rates.platinum (%),rates.diamond (%),rates.legendary (%),pity,guarantee,dailyLimit,retired",
    "hero,Hero Pack,히어로 팩,ヒーローパック,英雄卡包,100,900,85.48,13,1.5,0,0,0.02,30,gold,,FALSE",
  ]);
  expect(exported("cards")).toContain(",stats.top,stats.right,stats.bottom,stats.left,ability.type,ability.value,");
  expect(exported("cards")).toContain(",water,bronze,1,1,4,1,5,SHIELD,1,");
});

test.each(LISTS)("an export of %s changes nothing, and refills the emptied list", (section) => {
  const config = configWith();
  expect(importText(section, exported(section))).toEqual({ changes: [] });
  const { changes } = importText(section, exported(section), { ...config, [section]: [] });
  expect(changes?.map(({ after }) => after)).toEqual(config[section]);
});

test("a list inside an entry has numbered columns, and grows and shrinks through them", () => {
  const id = must(configWith().banners[0]).id;
  const featured = (text: string) => Object.values(outcome(importText("banners", text)));
  const [ten, twenty] = [10, 20].map((cardId) => ({ cardId, share: 250_000 }));
  expect(featured(`id,featured.3.cardId,featured.3.share\n${id},30,5`)).toEqual([
    [ten, twenty, { cardId: 30, share: 50_000 }],
  ]);
  expect(featured(`id,featured.2.cardId,featured.2.share\n${id},,`)).toEqual([[ten]]);
});

test("text that a spreadsheet would run, or turn into a number or date, gets an apostrophe", () => {
  const names = ["=1+1", "'=1", "＠a", "a;-1", "007", "1-2", "'tis", "a-b"];
  const config = configWith(({ cards }) => names.map((en, index) => Object.assign(must(cards[index]).name, { en })));
  const rows = Papa.parse<string[]>(exported("cards", config)).data.slice(1, names.length + 1);
  expect(rows.map((cells) => cells[1])).toEqual(["'=1+1", "''=1", "'＠a", "a;'-1", "'007", "'1-2", "'tis", "a-b"]);
});

const awkward = fc.constantFrom(..."=+-@＝＋－＠'\",;|? 10.%e\u0301\u00a0\u2028\ufeff\ufffd\u037e똠", "sep=", "id");
const text = fc
  .string({ unit: fc.oneof({ arbitrary: awkward, weight: 5 }, fc.string({ unit: "binary", maxLength: 1 })) })
  .map((typed) => line(40).safeParse(typed).data ?? "x");
const localized = fc.record({ en: text, ko: text, ja: text, zh: text });

test("any valid text survives export and import, and no cell starts a formula under any delimiter", () => {
  const base = configWith();
  const section = fc.constantFrom("cards", "packs", "relics", "gear");
  fc.assert(
    fc.property(section, fc.array(localized, { minLength: 1, maxLength: 3 }), (list, names) => {
      const entries = names.map((name, index) => ({ ...base[list][index], name }));
      const config: Config = configSchema.parse({ ...base, [list]: entries });
      const csv = exported(list, config);
      expect(importText(list, csv, config)).toEqual({ changes: [] });

      const added = importText(list, csv, { ...config, [list]: [] });
      // A replacement character is refused in new text, where it is a sign of damage.
      if (!csv.includes("\ufffd"))
        expect(JSON.stringify(added.changes?.map(({ after }) => after))).toBe(JSON.stringify(config[list]).normalize());

      const cells = [...Papa.parse<string[]>(csv, { delimiter: "," }).data.flat(), ...csv.split(/[;\t]|\r\n/)];
      expect(cells.filter((cell) => /^[\s"]*[=+\-@＝＋－＠]/.test(cell))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
