import { expect, test } from "vitest";
import { LOCALES, type Localized } from "../../lib/game/kernel/locale.ts";
import { outcomeName } from "../../lib/i18n/battle/messages.ts";
import { describeMinutes } from "../../lib/i18n/span.ts";
import { pickLocale, translate } from "../../lib/i18n/translate.ts";

const files = Object.values(import.meta.glob<object>("../../lib/i18n/**/*.ts", { eager: true }));
const groups = files.flatMap((file) => Object.values(file)).filter((group) => typeof group === "object");
const messages: Localized[] = groups.flatMap((group) => Object.values(group)).filter((message) => message.en);

test("every message has the same placeholders in all four languages", () => {
  const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
  expect(messages.length).toBeGreaterThan(200);
  for (const message of messages) {
    for (const locale of LOCALES) {
      expect(message[locale], message.en).not.toBe("");
      expect(placeholders(message[locale]), message.en).toEqual(placeholders(message.en));
    }
  }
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
