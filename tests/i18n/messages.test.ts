import { expect, test } from "vitest";
import { LOCALES, type Locale, type Localized } from "../../lib/game/kernel/locale.ts";
import { outcomeName } from "../../lib/i18n/battle/messages.ts";
import { raidMessages } from "../../lib/i18n/raid/messages.ts";
import { refusalMessages } from "../../lib/i18n/refusals.ts";
import { describeMinutes } from "../../lib/i18n/span.ts";
import { pickLocale, translate } from "../../lib/i18n/translate.ts";

function messagesIn(value: unknown): Localized[] {
  if (typeof value !== "object" || value === null) return [];
  return [...("en" in value ? [value as Localized] : []), ...Object.values(value).flatMap(messagesIn)];
}

const messages = [...new Set(messagesIn(import.meta.glob("../../lib/i18n/**/*.ts", { eager: true })))];

test("every message has the same placeholders in all four languages", () => {
  const placeholders = (text: string) => [...new Set(text.match(/(?<=\{)\w+/g))].sort().join();
  const isUneven = (message: Localized) =>
    LOCALES.some((locale) => !message[locale] || placeholders(message[locale]) !== placeholders(message.en));
  expect(messages.length).toBeGreaterThan(2000);
  expect(messages.filter(isUneven)).toEqual([]);
});

test("every placeholder is well formed, and no plural hides in brackets", () => {
  const isFaulty = (message: Localized, locale: Locale) => {
    const names = message.en.match(/(?<=\{)\w+/g) ?? [];
    return /[{}]|\w\(e?s\)/.test(translate(message, locale, Object.fromEntries(names.map((name) => [name, 1]))));
  };
  expect(messages.filter((message) => LOCALES.some((locale) => isFaulty(message, locale)))).toEqual([]);
});

test("a count picks the singular or the plural", () => {
  const message = { en: "{count|# card is|# cards are} in {place}", ko: "", ja: "", zh: "" };
  expect([0, 1, 1.5, 21, 1000, "∞"].map((count) => translate(message, "en", { count, place: "#1" }))).toEqual([
    "0 cards are in #1",
    "1 card is in #1",
    "1.5 cards are in #1",
    "21 cards are in #1",
    "1,000 cards are in #1",
    "∞ cards are in #1",
  ]);
  expect([1, 2].map((count) => translate(raidMessages.kills, "en", { count }))).toEqual([
    "Slain once",
    "Slain 2 times",
  ]);
  expect(translate(refusalMessages.invalid_config, "en", { count: 1 })).toContain("found 1 problem.");
});

test("the language is the browser's first that the game speaks", () => {
  expect([["de", "zh-Hant-TW", "en"], ["JA"], ["kok-IN"], []].map(pickLocale)).toEqual(["zh", "ja", "en", "en"]);
});

test("a parameter's text is not read as a pattern or a placeholder", () => {
  const message = { en: "{name}: {amount}", ko: "", ja: "", zh: "" };
  expect(translate(message, "en", { name: "$& {amount}", amount: 1200 })).toBe("$& {amount}: 1,200");
});

test("a span of time leaves out a unit that is zero", () => {
  const spans = [0, 45, 480, 481].map((total) =>
    describeMinutes(total, (text, params) => translate(text, "en", params)),
  );
  expect(spans).toEqual(["0 min", "45 min", "8 h", "8 h 1 min"]);
});

test("a practice battle is left, not forfeited", () => {
  const names = [outcomeName("forfeit", "practice"), outcomeName("forfeit", "ranked"), outcomeName("loss", "practice")];
  expect(names.map(({ en }) => en)).toEqual(["Unfinished", "Forfeited", "Defeat"]);
});
